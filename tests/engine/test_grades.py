"""Grades, and boards that are dealt to have one."""

import json

import pytest

from engine.oracles import all_layouts, cells_of, neighbours, proves
from engine.pictures import started, win
from minesweeper import DealingError, FormatError, Game, Layout, Settings, SettingsError, grade
from minesweeper.cli import main
from minesweeper.core.settings import LEVELS, LOGICS, level_settings
from minesweeper.dealing import deal
from support.asking import ask, begun, cause, english, view
from support.ledger import Browser


def proven_by(position, arguments):
    covered, flags = (set(cells_of(position.rows, symbol)) for symbol in "#F")
    return {
        (cell, is_mine)
        for clues in arguments
        for cell in neighbours(clues[0]) & covered
        for is_mine in (False, True)
        if proves(position, clues, cell, is_mine, given=flags)
    }


def slow_grade(layout):
    """By trying every layout, with one number, then two that overlap, then all and the count."""
    game, hardest = Game.from_layout(layout), 0
    game.reveal(*layout.start)
    while game.status == "playing":
        position = game.position
        covered, flags = (set(cells_of(position.rows, symbol)) for symbol in "#F")
        numbers = [at for at in cells_of(position.rows, "12345678") if neighbours(at) & covered]
        pairs = [
            (a, b) for a in numbers for b in numbers if neighbours(a) & neighbours(b) & covered
        ]
        if len(flags) == layout.mines:
            break
        level, moves = 0, proven_by(position, [(at,) for at in numbers])
        if not moves:
            level, moves = 1, proven_by(position, pairs)
        if not moves:
            level, moves = (
                2,
                {(cell, False) for cell in covered - set.union(*all_layouts(position))},
            )
        if not moves:
            return "guess"
        hardest = max(hardest, level)
        for cell, is_mine in moves:
            (game.flag if is_mine else game.reveal)(*cell)
    return LOGICS[hardest]


def test_grades_agree_with_trying_every_layout():
    layouts = [deal(Settings(5, 4, 4), (seed % 5, 0), seed) for seed in range(250)]
    grades = list(map(grade, layouts))
    assert grades == list(map(slow_grade, layouts))
    assert set(grades) == {*LOGICS, "guess"}


def test_a_grade_needs_a_layout_with_a_start():
    with pytest.raises(FormatError, match="start cell"):
        grade(Layout.from_rows(["*.."]))
    with pytest.raises(FormatError, match="needs a Layout, not a Game"):
        grade(Game())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("logic", LOGICS)
def test_every_level_deals_every_grade(level, logic):
    settings = level_settings(level, logic=logic)
    layouts = [deal(settings, (seed, seed), seed) for seed in range(5)]
    assert {(grade(layout), layout.mines) for layout in layouts} == {(logic, settings.mines)}
    assert deal(settings, (0, 0), 0) == layouts[0]


def test_a_grade_implies_no_guess_and_must_be_one_of_the_three():
    assert Settings(16, 16, 48, logic="deep") == Settings(16, 16, 48, True, "deep")
    with pytest.raises(SettingsError, match="Choose from basic, patterns, deep"):
        Settings(16, 16, 48, logic="hard")


def test_a_board_that_cannot_have_the_grade_says_so_and_an_ordinary_one_is_on_offer():
    game = Game(Settings(4, 4, 1, logic="deep"))
    with pytest.raises(DealingError, match="4 × 4 with 1 mine was found that takes deep logic"):
        game.reveal(0, 0)
    assert game.status == "ready"
    ordinary = ask("play.click", game, press={"cell": [0, 0], "allowGuesses": True})
    assert ordinary["view"]["status"] != "ready"


def test_a_record_keeps_the_grade_before_the_mines_are_laid():
    game = Game.loads(Game(Settings(9, 9, 10, logic="deep")).dumps())
    game.reveal(4, 4)
    assert grade(game.layout) == "deep"
    assert (
        english([view(game)["guidance"]]) == "This board needs no guess, but it takes deep logic."
    )
    record = json.loads(game.dumps())
    assert record["version"] == 2
    record["settings"]["logic"] = "hard"
    with pytest.raises(FormatError, match="no logic 'hard'"):
        Game.loads(json.dumps(record))


@pytest.mark.parametrize(
    ("logic", "kind", "best"),
    [("basic", "basic", 0), ("patterns", "no-guess", 500), ("deep", "no-guess", 500)],
)
def test_only_a_basic_board_cannot_set_the_best_score(logic, kind, best):
    game = win(started(level_settings("easy", logic=logic)))
    browser = Browser()
    browser.play(game)
    assert (list(browser.statistics()), browser.overview["best"]) == ([f"easy/{kind}"], best)


def test_the_page_asks_for_a_grade_only_with_no_guessing():
    def settings(**deal):
        return json.loads(begun(ask("play.new", deal=deal)).dumps())["settings"]

    assert settings(noGuess=True, logic="deep")["logic"] == "deep"
    assert "logic" not in settings(noGuess=False, logic="deep")
    assert "no logic 'x'" in cause(ask("play.new", deal={"noGuess": True, "logic": "x"}))


def test_generate_takes_a_grade(capsysbinary):
    assert main(["generate", "--level", "hard", "--logic", "deep", "--format", "id"]) == 0
    assert grade(Layout.from_bytes(capsysbinary.readouterr().out)) == "deep"
