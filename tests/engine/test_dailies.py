"""The daily board: which try counts, and the run of days."""

import datetime

import pytest

from engine.pictures import a_mine, lose, started, win
from minesweeper import EASY
from support.asking import after, ask, begun, cause, english, load, view
from support.ledger import Browser, identified

DAY = "2031-12-24"
HOUR = 3_600_000


def start_of(day):
    return round(datetime.datetime.fromisoformat(f"{day}T00:00Z").timestamp() * 1000)


def dealt(browser, day=DAY, date=None):
    """The day's board as this browser would get it."""
    identity = {"id": f"d{id(browser)}x{browser.now}", "date": date or start_of(day)}
    records = [browser.records[it["id"]] for it in browser.rows.values() if it["day"] == day]
    return begun(browser.ask("play.daily", date=day, identity=identity, records=records))


def begin(browser, day=DAY, date=None):
    game = dealt(browser, day, date)
    has_row = ask("play.click", game, press={"cell": game.layout.start})["hasRow"]
    game.reveal(*game.layout.start)
    if has_row:
        browser.play(game)
    return game


def winning(*days):
    browser = Browser()
    for day in days:
        browser.play(win(begin(browser, day), 7000))
    return browser


def run(browser, today=DAY):
    return tuple(browser.calendar(today)["run"].values())


def test_a_try_that_never_ended_hides_no_win_from_another_browser():
    one, other = Browser(), winning("2031-12-22", "2031-12-23", DAY)
    one.now = 1
    begin(one)
    for merged in (other.copy().restore(one.backup()), one.restore(other.backup())):
        assert (merged.mark(DAY), run(merged)) == ("w", (3, 3))


def test_of_two_tries_that_ended_the_earlier_is_the_result_and_the_other_a_repeat():
    one, other = Browser(), winning(DAY)
    one.play(lose(begin(one)), at=1)
    other.restore(one.backup())
    assert (other.mark(DAY), other.calendar(DAY)["result"]["won"]) == ("l", False)
    assert {name: it["won"] for name, it in other.statistics().items()} == {
        "daily/known": 0,
        "daily/repeat": 1,
    }


def test_a_try_goes_on_in_another_browser_and_counts_once():
    home = Browser()
    game = begin(home)
    game.flag(*a_mine(game.layout), 4000)
    home.play(game)
    away = Browser().restore(home.backup())
    assert (away.mark(DAY), away.history(), away.played()) == ("b", [], 0)
    assert dealt(away).dumps() == game.dumps()
    away.play(win(dealt(away), 9000))
    assert (home.restore(away.backup()).mark(DAY), home.played()) == ("w", 1)


def test_a_daily_that_was_seen_is_a_repeat_and_sets_no_time():
    browser = Browser()
    browser.play(lose(begin(browser)))
    again = begin(browser)
    assert (view(again)["attempt"], browser.play(win(again, 10))["isRepeat"]) == ("repeat", True)
    assert [(it["won"], it["bestMs"]) for it in browser.statistics().values()] == [(0, []), (1, [])]
    assert (browser.mark(DAY), browser.insights()["wins"]) == ("l", 0)


def test_a_win_with_hints_is_marked_as_helped_and_the_run_is_one_figure_everywhere():
    browser = winning(*(f"2031-12-{day}" for day in range(15, 24)))
    browser.play(win(after("play.hint", begin(browser))))
    assert (browser.mark(DAY), browser.calendar(DAY)["result"]["style"]) == ("h", "helped")
    assert run(browser) == (10, 10)
    assert [(it["streak"], it["days"]["now"]) for it in browser.statistics().values()] == [
        (None, 10),
    ] * 2


@pytest.mark.parametrize(("hours_before", "mark"), [(14, "w"), (14.1, ".")])
def test_a_daily_counts_once_its_date_has_begun_somewhere(hours_before, mark):
    browser = Browser()
    game = begin(browser, date=start_of(DAY) - round(hours_before * HOUR))
    browser.play(win(game, 7000))
    assert (browser.mark(DAY), view(game)["attempt"]) == (mark, "first" if mark == "w" else "early")


def test_a_daily_that_was_played_early_counts_as_helped_on_its_day():
    browser = Browser()
    browser.play(lose(begin(browser, date=start_of("2031-12-20"))))
    browser.play(win(begin(browser), 7000))
    assert (browser.mark(DAY), list(browser.statistics())) == ("h", ["daily/helped", "daily/early"])


def test_a_run_lasts_until_a_day_is_missed_and_a_late_win_mends_it():
    browser = winning("2031-12-20", "2031-12-21", "2031-12-23")
    assert [run(browser, day) for day in ("2031-12-23", DAY, "2031-12-25")] == [
        (1, 2),
        (1, 2),
        (0, 2),
    ]
    browser.play(win(begin(browser, "2031-12-22")))
    assert run(browser) == (4, 4)
    browser.play(lose(begin(browser)))
    assert run(browser) == (4, 4), "the five can still make the day count"
    assert run(browser, "2031-12-25") == (0, 4)
    assert run(winning("2032-02-28", "2032-02-29", "2032-03-01"), "2032-03-01") == (3, 3)


def test_a_result_is_shared_without_a_mine_and_its_link_opens_the_same_board():
    game = dealt(Browser())
    assert "give away" in cause(ask("play.share", game, title="Daily"))
    game.reveal(*game.layout.start)
    boast = ask("play.share", win(game, 83_290), title="Daily")
    assert (english(boast["words"]), boast["link"]) == (
        "Minesweeper, Daily: cleared in 83.2 s.",
        f"#daily=1.{DAY}",
    )
    assert load(f"{english(boast['words'])}\nhttps://example.org/{boast['link']}.")["day"] == DAY
    assert "is not a date" in cause(load("#daily=1.2031-13-01"))
    assert "newer version" in cause(load(f"#daily=2.{DAY}"))

    plain = identified(win(started(EASY)))
    link = ask("play.share", plain, title="Easy")["link"]
    assert begun(load(link)["board"]).layout == plain.layout


def test_a_retry_of_a_daily_is_no_daily():
    assert ask("play.retry", lose(dealt(Browser())))["view"]["day"] is None


def test_a_try_goes_on_from_its_saved_game_while_the_ledger_cannot_be_read():
    game = begin(Browser())
    assert (
        begun(
            ask(
                "play.daily",
                date=DAY,
                saved=[{"transcript": text, "clockMs": 0} for text in ("{", f"{game.dumps()}\n")],
            )
        ).moves
        == game.moves
    )
