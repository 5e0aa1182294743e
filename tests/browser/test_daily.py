"""The daily board: one try that counts, wherever it is left and taken up."""

import datetime
import json
import time

from minesweeper import Game
from support.games import MOVE_THE_CLOCK, cells_left, win_by_script
from support.history import CATCH_SHARE, exported, import_backup, rows
from support.visits import FORGET_THE_PLAYER


def begin(player):
    """Gives the game, after a first reveal and a flag."""
    player.daily()
    player.wait_for_text("Daily of")
    player.click(*Game.loads(player.record()).layout.start)
    player.right_click(*cells_left(Game.loads(player.record()), "*")[-1])
    return Game.loads(player.record())


def test_the_daily_is_taken_up_again_counted_and_shared_in_one_press(player, home):
    game = begin(player)
    player.press("new-game")
    player.settle().press("daily")
    player.wait_for_text("Begun, and not finished.", "dialog")
    player.press("play-daily")
    player.wait_for(rows=list(game.position.rows))

    win_by_script(player, game)
    player.run(CATCH_SHARE)
    player.press("share-result")
    text, link = player.until(lambda: player.run("return window.shared")).split("\n")
    assert text.startswith("Minesweeper, Daily of")
    assert link.startswith(f"{home.url}#daily=1.")
    player.find(".streak[aria-label='1 day in a row, with today']")
    player.press("daily")
    player.wait_for_text("Days in a row\n1", "dialog")
    assert player.find(".days [data-ending=won]").get_attribute("aria-pressed") == "true"
    assert "Won in" in player.text("dialog")

    player.press("close")
    player.visit(link).wait_ready().wait_for_text("Only your first try counts.")
    assert Game.loads(player.record()).layout == game.layout
    player.click(*game.layout.start)
    player.click(*cells_left(game, "*")[0])
    player.settle().run(CATCH_SHARE)
    player.press("share-result")
    player.until(lambda: "played again: hit a mine" in (player.run("return window.shared") or ""))


def test_a_try_goes_on_in_a_new_browser(player, home):
    game = begin(player)
    player.statistics()
    backup = exported(player)
    player.visit(home.url + "blank.html").run(FORGET_THE_PLAYER + "sessionStorage.clear()")
    import_backup(player.visit(home.url).wait_ready(), backup)
    player.daily()
    player.wait_for(rows=list(game.position.rows))
    win_by_script(player, game)
    player.find(".streak.lit")


def test_a_win_with_a_hint_is_marked_as_helped_and_the_mark_goes_at_midnight(player):
    game = begin(player)
    player.press("hint")
    win_by_script(player.settle(), game)
    player.press("daily")
    player.wait_for_text("Won with help in", "dialog")
    assert "won with help" in player.find(".days [data-ending=helped]").get_attribute("aria-label")
    player.run(MOVE_THE_CLOCK, 1)
    player.wait_for_text("Your first try counts", "dialog")
    player.find(".streak:not(.lit)")


def test_a_day_that_has_not_come_plays_and_does_not_count(player):
    player.open(f"#daily=1.{datetime.date.today() + datetime.timedelta(2)}")
    player.wait_for_text("this game does not count")
    win_by_script(player, Game.loads(player.record()))
    assert [row["style"] for row in player.until(lambda: rows(player))] == ["early"]


def test_a_past_day_is_played_from_the_calendar_and_no_future_one(player):
    player.press("daily")
    player.wait_for_text("Longest run", "dialog")
    assert player.find("[data-action=month-forward]").get_attribute("aria-disabled") == "true"
    player.press("month-back")
    day = player.find(".days button")
    date = day.get_attribute("data-action").removeprefix("day-")
    time.sleep(0.6)
    day.click()
    player.run("root.querySelector('[data-action=play-daily]').click()")
    player.wait_for_text("Daily of")
    assert json.loads(player.record())["day"] == date
