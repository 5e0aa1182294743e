"""The ladder, the five of each day, runs, and a host page's position."""

import datetime
import hashlib

import pytest

from engine.oracles import cells_of, picture
from minesweeper import Game, analyse, hint
from minesweeper.bridge import puzzle_cache
from minesweeper.bridge.puzzle_cache import PuzzleSpec
from minesweeper.dealing.ladder import RUNGS
from minesweeper.exchange.links import position_link
from stress.puzzles import checked
from support.asking import as_file, ask, cause, english, load
from support.ledger import Browser, identified
from support.pupil import (
    NOW,
    answered,
    begin,
    missed,
    press,
    series_options,
    sheet_of,
    solved,
    turn,
)

DAY = "2031-12-24"


def day_before(days):
    return str(datetime.date.fromisoformat(DAY) - datetime.timedelta(days))


def rung_of(sheet):
    return sheet["series"]["puzzle"]["spec"]["rung"]


def test_every_press_agrees_with_another_solver_and_the_cost_rises_with_the_rung():
    costs = [checked(PuzzleSpec(rung, None, rung))[0] for rung in RUNGS]
    assert costs == sorted(set(costs))
    assert len(costs) == 20


def test_a_press_on_a_number_is_no_free_try():
    sheet = begin(Browser(), "ladder")
    numbers = cells_of(sheet["board"]["rows"], "12345678")
    assert {press(sheet, cell)["outcome"] for cell in numbers} == {"open"}


def test_the_rung_moves_with_first_answers_and_faster_in_a_streak():
    browser, rungs = Browser(), []
    sheet = begin(browser, "ladder")
    for mark in "rrrrxrrxxxx":
        sheet = answered(sheet, browser, mark)
        rungs.append(rung_of(sheet))
    assert rungs == [1, 2, 3, 4, 3, 3, 4, 3, 2, 1, 1]
    assert solved(missed(sheet, browser), browser)["learnt"] is None


def test_the_top_rung_is_as_far_as_it_goes():
    browser = Browser()
    assert rung_of(answered(begin(browser, "ladder"), browser, "r" * 23)) == 20


@pytest.mark.parametrize("kind", ["ladder", "five", "run", "practice"])
@pytest.mark.parametrize("mark", "rx")
def test_the_next_puzzle_can_be_prepared_whatever_the_answer(kind, mark):
    browser, options = Browser(), {"day": DAY, "seed": 7}
    (first,) = browser.ask("puzzles.first", options=series_options(kind, **options), nowMs=NOW)[
        "specs"
    ]
    sheet = begin(browser, kind, **options)
    assert sheet["series"]["puzzle"]["spec"] == first
    for _ in range(2):
        upcoming, sheet = sheet["upcoming"], answered(sheet, browser, mark)
        assert sheet["series"]["puzzle"]["spec"] in upcoming


def test_preparing_in_slices_gives_the_same_puzzle_and_is_never_broken_off():
    spec = PuzzleSpec(20, None, 3)
    whole = puzzle_cache.dealt(spec)
    puzzle_cache._search_for.cache_clear()
    replies = []
    while {"isReady": True} not in replies:
        replies.append(ask("puzzles.prepare", spec=spec._asdict(), isSlice=True))
        assert "error" not in replies[-1]
    assert len(replies) > 1
    assert puzzle_cache.dealt(spec) == whole


def test_the_five_rise_and_are_the_same_for_everyone_in_every_release():
    boards = []
    for day, seed in [(DAY, 1), (DAY, 2), (day_before(1), 1), (day_before(400), 1)]:
        browser = Browser()
        sheet = begin(browser, "five", day=day, seed=seed)
        boards.append([])
        for rung in (2, 4, 6, 9, 12):
            assert rung_of(sheet) == rung
            boards[-1] += sheet["board"]["rows"]
            sheet = answered(sheet, browser, "rx"[seed - 1])
    assert boards[0] == boards[1] != boards[2]
    assert hashlib.sha256(str(boards).encode()).hexdigest()[:16] == "96ddbb9a37df6677"


def test_the_five_go_on_where_they_were_left_and_share_as_squares():
    browser = Browser()
    answered(begin(browser, "five", day=DAY), browser, "rx")
    sheet = begin(browser, "five", day=DAY, seed=2)
    assert ("".join(sheet["marks"]), rung_of(sheet)) == ("rx...", 6)
    end = answered(sheet, browser, "rrx")["end"]
    assert end["share"] == {"squares": "🟩⬛🟩🟩⬛", "link": f"#five=1.{DAY}"}
    assert english([end["headline"]]) == "3 of 5 right"
    assert begin(browser, "five", day=DAY)["end"] == end
    assert load(f"Look! https://example.org/{end['share']['link']}")["five"] == DAY


def test_the_first_answer_to_one_of_the_five_stands_in_any_tab_or_browser():
    home, away = Browser(), Browser()
    one_tab, other_tab = (begin(home, "five", day=DAY, seed=seed) for seed in (1, 2))
    missed(one_tab, home)
    assert solved(other_tab, home)["marks"][0] == "x"
    later = turn("start", one_tab, away, options=series_options("five", day=DAY), nowMs=NOW + 1)
    answered(later, away, "rr")
    home.restore(away.backup())
    assert home.overview["fives"] == away.restore(home.backup()).overview["fives"]
    assert "".join(begin(home, "five", day=DAY)["marks"])[1:] == "r..."


def test_the_five_of_a_day_that_has_not_come_are_refused():
    early = ask(
        "puzzles.start", options=series_options("five", day="2099-01-01"), waiting=[], nowMs=NOW
    )
    assert "has not come" in cause(early)
    assert "is not a date" in cause(
        ask("puzzles.start", options=series_options("five"), waiting=[])
    )


def test_the_five_and_the_daily_board_feed_one_run_of_days():
    browser = Browser()
    answered(begin(browser, "five", day=day_before(2)), browser, "xxxxx")
    browser.now = NOW
    game = Game.from_bytes(f"#daily=1.{day_before(1)}".encode())
    for cell in [game.layout.start, *cells_of(game.layout.rows, ".")]:
        game.reveal(*cell)
        if game.status == "won":
            break
    browser.play(identified(game, date=NOW))
    sheet = answered(begin(browser, "five", day=DAY), browser, "rrrr")
    assert browser.calendar(DAY)["run"] == {"now": 2, "longest": 2}
    assert english([answered(sheet, browser, "x")["end"]["medal"]]) == "3 days in a row"
    assert browser.overview["runs"] == {day_before(2): 1, day_before(1): 2, DAY: 3}
    assert browser.calendar(day_before(-2))["run"] == {"now": 0, "longest": 3}


def test_a_run_climbs_until_the_third_miss_and_its_misses_come_back():
    browser, rungs, boards = Browser(), [], []
    sheet = begin(browser, "run")
    for mark in "rxrrxx":
        rungs.append(rung_of(sheet))
        boards += [sheet["board"]["rows"]] * (mark == "x")
        sheet = answered(sheet, browser, mark)
    assert rungs == [1, 2, 2, 3, 4, 4]
    assert english([sheet["end"]["headline"], sheet["end"]["medal"]]) == "3 solved Your best run"
    for place, rows in enumerate(boards):
        proof = turn("look_back", sheet, place=place)
        assert (proof["board"]["rows"], bool(proof["explanation"])) == (rows, True)
    assert browser.syllabus()["waiting"] == 3
    again = begin(browser, "practice")
    assert english(again["words"]).startswith("You missed this one in a run.")
    assert again["board"]["rows"] == [row[::-1] for row in reversed(boards[-1])]


def test_the_best_of_each_kind_of_run_is_kept_even_if_it_was_left_and_survives_a_backup():
    browser = Browser()
    answered(begin(browser, "run"), browser, "rrr")
    timed = turn("end", answered(begin(browser, "timed-run"), browser, "rr"), browser)
    assert (timed["limitMs"], timed["takesMoves"]) == (180_000, False)
    assert answered(begin(browser, "run", seed=9), browser, "rrrxxx")["end"]["medal"] is None
    syllabus = Browser().restore(browser.backup()).syllabus()
    assert (syllabus["bestRun"], syllabus["bestTimedRun"]) == (3, 2)
    assert syllabus == browser.syllabus()


def test_a_run_gives_no_reasons_and_no_second_try_even_after_a_reload():
    browser = Browser()
    wrong = missed(first := begin(browser, "timed-run"), browser)
    assert (wrong["explanation"], wrong["takesMoves"]) == (None, False)
    back = turn("resume", wrong, browser, clockMs=9000)
    assert (back["marks"], back["clockMs"]) == (["x", ".", "."], 9000)
    assert back["board"] != first["board"]
    assert "has ended" in cause(ask("puzzles.look_back", series=back["series"], place=0, nowMs=NOW))


def hosted(rows, mines):
    board = as_file(position_link(picture(rows, mines)))
    return ask("files.new_game", board=board, asOf=DAY)["visit"]


def test_a_hosts_position_is_a_puzzle_that_invents_no_number_and_leaves_no_row():
    sheet = sheet_of(hosted("F#### 11211 00000", 2))
    assert sheet["board"] == {"rows": ["#####", "11211", "00000"], "minesLeft": 2}
    right, wrong = press(sheet, (2, 0)), press(sheet, (1, 0))
    assert (right["outcome"], wrong["outcome"]) == ("solved", "wrong")
    assert (right["board"], right["explanationWaits"]) == (sheet["board"], False)
    assert "1-2-1" in english(right["explanation"]["steps"][-1]["words"])
    assert right["learnt"] is wrong["learnt"] is None


def test_a_position_with_no_certain_cell_takes_the_safest_cell_or_the_hints():
    position = picture("001## 112## ##2## ##### #####", 6)
    sheet = sheet_of(hosted(" ".join(position.rows), position.mines))
    assert "Nothing is certain" in english(sheet["words"])
    chances = {cell: analyse(position).probability(*cell) for cell in cells_of(position.rows, "#")}
    safest = {cell for cell, chance in chances.items() if chance == min(chances.values())}
    assert hint(position).cell not in safest
    accepted = {cell for cell in chances if press(sheet, cell)["outcome"] == "solved"}
    assert accepted == safest | {hint(position).cell}


@pytest.mark.parametrize(("rows", "mines"), [("3# ##", 1), ("1# 11", 1)])
def test_a_position_that_makes_no_puzzle_opens_on_the_analysis_board(rows, mines):
    assert hosted(rows, mines)["mode"] == "study"
