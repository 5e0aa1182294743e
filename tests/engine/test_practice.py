"""Puzzles, those from the player's own games, and the record of what is learnt."""

from collections import Counter
from random import Random

import pytest

from engine.oracles import cells_of, neighbours, proves
from engine.pictures import game_on
from minesweeper import EXPERT, Game, Position, analyse, hint, review
from minesweeper.bridge.entries import batch_of
from minesweeper.bridge.wire import plain
from minesweeper.coach.puzzles import PRACTISED
from minesweeper.ledger.learning import GAPS_MS
from minesweeper.ledger.merging import Copy
from minesweeper.ledger.rows import Puzzle, Row, Try, puzzle_row
from support.asking import ask, cause, english, game_in, load
from support.ledger import Browser, identified
from support.pupil import begin, press, solved, turn
from support.replays import replay_of

MINUTE, DAY = GAPS_MS[:2]


def puzzle(technique=None, browser=None, **occasion):
    return begin(browser or Browser(), "practice", technique=technique, **occasion)


def technique_of(sheet):
    return sheet["series"]["puzzle"]["spec"]["technique"]


def has_waited(sheet):
    return sheet["series"]["puzzle"]["fromMiss"] is not None


def position_of(sheet):
    return Position.from_rows(
        sheet["board"]["rows"],
        sheet["board"]["minesLeft"] + "".join(sheet["board"]["rows"]).count("F"),
    )


def with_row(browser, row):
    return browser.copy().add(plain(batch_of([Copy(row)])))


def after(browser, technique, answer, now_ms):
    return with_row(browser, Row(f"try/{now_ms}", Try(technique, answer), now_ms))


def skill(browser, technique):
    return browser.skills()[technique]


def collected(game):
    browser, game = Browser(), identified(game)
    browser.play(game)
    return browser.review(game)


def lost_on_the_wall():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    game.reveal(1, 0)
    return game


def test_two_mistakes_in_one_corner_give_one_puzzle():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    game.flag(0, 0)
    game.flag(4, 0)
    game.reveal(1, 0)
    assert [move.mark for move in review(game).moves[1:]] == ["mistake"] * 3
    assert collected(game).syllabus()["waiting"] == 1
    assert skill(collected(game), "pattern")["slips"] == 1


def fewest_numbers(position):
    """1 or 2 if so many numbers prove a cell without the count, and else 3."""
    covered, flags = (set(cells_of(position.rows, symbol)) for symbol in "#F")
    numbers = [at for at in cells_of(position.rows, "012345678") if neighbours(at) & covered]
    return min(
        (
            len({first, second})
            for first in numbers
            for second in numbers
            if neighbours(first) & neighbours(second) & covered
            for cell in neighbours(first) & covered
            for is_mine in (False, True)
            if proves(position, {first, second}, cell, is_mine, given=flags)
        ),
        default=3,
    )


@pytest.mark.parametrize(
    ("technique", "numbers"), list(zip(PRACTISED, (1, 2, 2, 3, 3), strict=True))
)
def test_a_puzzle_needs_its_technique_and_offers_nothing_simpler(technique, numbers):
    positions = [position_of(puzzle(technique, seed=seed)) for seed in range(12)]
    assert len(set(positions)) == 12
    for position in positions:
        assert (position.width, position.height) == (8, 6)
        assert (hint(position).technique, fewest_numbers(position)) == (technique, numbers)
        assert set(cells_of(position.rows, "F")) <= analyse(position).mines


@pytest.mark.parametrize("technique", PRACTISED)
def test_any_provable_answer_is_accepted_and_no_lucky_guess(technique):
    sheet = puzzle(technique)
    position = position_of(sheet)
    analysis = analyse(position)
    for cell in cells_of(position.rows, "#"):
        for gesture, provable in (("primary", analysis.safe), ("secondary", analysis.mines)):
            reply = press(sheet, cell, gesture)
            assert reply["outcome"] == ("solved" if cell in provable else "wrong")
            if "would be a guess" in english(reply["words"]):
                check_witness(
                    position, reply["explanation"]["steps"][0], cell, gesture == "primary"
                )


def check_witness(position, step, cell, is_mine):
    """The layout that is drawn fits every number and the count, and refutes the guess."""
    mines = {tuple(mark["cell"]) for mark in step["highlights"] if mark["role"] == "if-mine"}
    mines |= set(cells_of(position.rows, "F"))
    assert (cell in mines, len(mines)) == (is_mine, position.mines)
    for x, y in cells_of(position.rows, "012345678"):
        assert len(neighbours((x, y)) & mines) == int(position.rows[y][x])


def test_only_the_first_answer_counts_and_a_hint_is_a_miss():
    sheet = puzzle("chain")
    hinted = turn("hint", sheet)
    skills = [skill(Browser().add(it["learnt"]), "chain") for it in (solved(sheet), hinted)]
    assert [(it["right"], it["tried"]) for it in skills] == [(1, 1), (0, 1)]
    assert solved(hinted)["learnt"] is None


def test_the_mix_leans_to_weak_techniques_without_naming_them():
    browser, now = Browser(), 0
    for technique in PRACTISED[:3]:
        for number in range(8):
            is_weak = technique == "two-numbers" and number % 2 == 0
            browser = after(
                browser, technique, "wrong" if is_weak else "right", now := now + MINUTE
            )
    sheets = [puzzle(browser=browser, now_ms=now, seed=seed) for seed in range(60)]
    dealt = Counter(technique_of(sheet) for sheet in sheets)
    assert dealt["two-numbers"] > 2 * max(dealt["one-number"], dealt["pattern"])
    assert dealt["chain"] > 0 == dealt["mine-count"]
    assert len({english([sheet["title"], *sheet["words"]]) for sheet in sheets}) == 1


def test_a_newcomer_is_dealt_nothing_that_was_not_taught():
    assert {technique_of(puzzle(seed=seed)) for seed in range(10)} == {"one-number"}


def test_a_missed_technique_comes_back_after_growing_gaps():
    browser, now = after(Browser(), "mine-count", "wrong", 0), 0
    for gap in GAPS_MS:
        crammed = after(browser, "mine-count", "right", now + gap - 1)
        now += gap
        assert skill(crammed, "mine-count")["dueMs"] == now
        assert technique_of(puzzle(browser=browser, now_ms=now)) == "mine-count"
        browser = after(browser, "mine-count", "right", now)
    assert skill(browser, "mine-count")["dueMs"] is None
    assert (
        skill(after(browser, "mine-count", "slip", now + 1), "mine-count")["dueMs"]
        == now + 1 + MINUTE
    )


def test_a_mistake_becomes_a_puzzle_that_is_set_once_whatever_an_older_backup_says():
    browser = collected(lost_on_the_wall())
    sheet, older = puzzle(browser=browser), browser.backup()
    assert sheet["board"]["rows"] == ["#####", "11211", "00000"]
    assert english(sheet["words"]).startswith("This one is from a game of yours.")
    assert (skill(browser, "pattern")["slips"], skill(browser, "pattern")["tried"]) == (1, 0)
    browser.add(solved(sheet)["learnt"]).restore(older)
    assert not has_waited(puzzle(browser=browser))


def test_the_moves_before_an_undo_give_their_puzzles_only_once():
    game = lost_on_the_wall()
    game.undo()
    for x in (0, 2, 4):
        game.reveal(x, 0)
    timed = ask("results.review", identified(game))["next"]
    searched = ask("results.review", identified(game), search=timed)["next"]
    assert timed["timing"]["faults"] == [1]
    assert (searched["step"], searched["misses"]) == (len(game.moves), [])


@pytest.mark.parametrize(("name", "whose"), [(b"Ada", "a game by Ada"), (b"", "a replay that")])
def test_a_puzzle_from_a_replay_says_whose_it_is_and_is_no_slip_of_the_players(name, whose):
    replay = game_in(load(replay_of(lost_on_the_wall(), "avf", name))["visit"]["game"]["lines"])
    browser = Browser().review(replay)
    assert f"This one is from {whose}" in english(puzzle(browser=browser)["words"])
    assert (browser.syllabus()["waiting"], browser.played()) == (1, 0)
    assert skill(browser, "pattern")["slips"] == 0


def test_each_needless_guess_of_a_careless_player_becomes_a_puzzle_with_an_answer():
    sizes = []
    for seed in range(12):
        game, random = Game(EXPERT, seed), Random(seed)
        game.reveal(3, 3)
        while game.status == "playing":
            safe = sorted(analyse(game.position).safe)
            careless = not safe or random.random() < 0.15
            for cell in [random.choice(cells_of(game.position.rows, "#"))] if careless else safe:
                game.reveal(*cell)
        browser = collected(game)
        needless = "needless" in ask("replay.review", game)["marks"]
        assert any(it["slips"] for it in browser.skills().values()) >= needless
        while has_waited(sheet := puzzle(browser=browser, seed=len(sizes))):
            sizes.append((len(sheet["board"]["rows"][0]), len(sheet["board"]["rows"])))
            browser.add(solved(sheet)["learnt"])
    assert len(sizes) > 5
    assert all(width <= 8 and height <= 7 for width, height in sizes)


def test_a_game_under_way_gives_no_puzzle():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    assert "only when it has ended" in cause(ask("results.review", game))


def test_learning_merges_as_a_union():
    home, away = after(Browser(), "chain", "right", 1), after(Browser(), "chain", "wrong", 2)
    for size in range(1, 51):
        row = puzzle_row(Puzzle("chain", "#" * size), at=size)
        home, away = (with_row(home, row), away) if size > 10 else (home, with_row(away, row))
    latest = home.listed(["puzzles"])
    home.restore(away.backup()).restore(away.backup())
    assert (skill(home, "chain")["right"], skill(home, "chain")["tried"]) == (1, 2)
    assert home.listed(["puzzles"]) == latest + away.listed(["puzzles"])


@pytest.mark.parametrize("diagram", ["8#", "## #", "1* ##", " "])
def test_a_stored_puzzle_without_an_answer_is_passed_over(diagram):
    browser = with_row(Browser(), puzzle_row(Puzzle("chain", diagram)))
    assert not has_waited(puzzle(browser=browser))
