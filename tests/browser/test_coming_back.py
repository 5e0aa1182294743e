"""Personal bests, the daily board, the history and the feel of a game."""

import json
import time

import pytest

from minesweeper import Game, Layout
from minesweeper.rules.scoring import dump_best
from support.games import (
    FIXTURES,
    WALL,
    all_but_win,
    before_each_page,
    cells_left,
    emulate,
    lose,
    start,
    win,
)
from support.history import CATCH_FILE, entries, fill_history
from support.player import Player

CATCH_SHARE = "navigator.share = async (data) => { window.shared = data.text }"


def rows(player):
    player.find(".games li")
    return [ending.text for ending in player.find_all(".games li strong")]


def win_by_script(player, game):
    """Quicker than the mouse, on a large board."""
    player.run(
        """for (const [x, y] of args[0]) {
          const cell = root.querySelectorAll("[role=row]")[y].children[x];
          cell.focus();
          cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
          while (root.querySelector("[aria-busy=true]")) await new Promise((go) => setTimeout(go));
        }""",
        cells_left(game, "."),
    )
    player.wait_for(status="won")


def test_a_win_leads_with_the_personal_best_and_is_not_called_no_record_without_cause(player):
    player.choose("level", "beginner")
    win(player.settle())
    assert player.text("[data-figure=personal-best]") == "Personal best"
    assert "Not a record" not in player.message
    assert (
        player.reload().until(lambda: player.text("[data-figure=personal-best]")) == "Personal best"
    )

    player.run("localStorage.setItem('minesweeper:best', args[0])", dump_best(900))
    player.press("play-again")
    game = start(player.settle())
    player.run(
        "const now = performance.now.bind(performance); performance.now = () => now() + 60_000"
    )
    player.click(*all_but_win(player, game))
    player.wait_for_text("Your best: ")
    assert "best score" not in player.message


def test_a_figure_explains_itself(player):
    lose(player)
    player.find(".figures dt button").click()
    player.wait_for_text("Efficiency is the work done for each click")


@pytest.mark.parametrize(("motion", "pieces"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_briefly_and_within_reduced_motion(player, motion, pieces):
    emulate(player.browser, 1280, 800, prefers_reduced_motion=motion)
    player.run(
        """new MutationObserver(() => {
          window.thrown ||= Boolean(root.querySelector(".confetti"));
        }).observe(root.querySelector(".tray"), { childList: true })"""
    )
    win(player)
    assert bool(player.settle().run("return window.thrown")) is pieces
    player.until(lambda: not player.find_all(".confetti"))


def test_sound_is_off_until_chosen(player):
    player.run(
        """window.tones = 0;
        Object.assign(OscillatorNode.prototype, { start: () => tones++, stop() {} })"""
    )
    game = start(player)
    assert player.run("return tones") == 0
    player.menu("options")
    player.find("dialog [name=sound]").click()
    player.press("close")
    player.run("tones = 0")
    player.right_click(*cells_left(game, "*")[0])
    assert player.settle().run("return tones") == 1


def test_clicking_finished_numbers_is_answered_once_with_a_tip(player):
    for is_told in (True, False):
        player.reload().press("new-game")
        player.settle().play_board(*WALL)
        player.click(0, 2)
        player.right_click(1, 0)
        for _ in range(3):
            assert "Clear around" not in player.settle().message
            player.click(0, 1)
        assert ("Clear around" in player.settle().message) is is_told


def test_the_daily_is_taken_up_again_counted_and_shared_in_one_press(player, home):
    player.daily()
    player.wait_for_text("Daily of")
    game = Game.loads(player.record())
    player.click(*game.layout.start)
    begun = player.rows
    player.press("new-game")
    player.settle().press("daily")
    player.wait_for_text("Begun, and not finished.", "dialog")
    player.press("play-daily")
    player.wait_for(rows=begun)

    win_by_script(player, Game.loads(player.record()))
    player.run(CATCH_SHARE)
    player.press("share-result")
    text, link = player.until(lambda: player.run("return window.shared")).split("\n")
    assert (text[:21], link[: len(home.url) + 9]) == (
        "Minesweeper, Daily of",
        f"{home.url}#daily=1.",
    )
    assert player.find("[data-action=daily]").get_attribute("aria-label") == "Daily, done for today"
    player.press("daily")
    player.wait_for_text("Days won in a row\n1", "dialog")
    assert player.find(".days [data-ending=won]").get_attribute("aria-pressed") == "true"

    player.press("close")
    player.visit(link).wait_ready().wait_for_text("Only your first try counts.")
    assert Game.loads(player.record()).layout == game.layout
    player.click(*game.layout.start)
    player.click(*cells_left(game, "*")[0])
    player.settle().run(CATCH_SHARE)
    player.press("share-result")
    player.until(lambda: "played again: hit a mine" in (player.run("return window.shared") or ""))


def test_a_past_day_is_played_from_the_calendar_and_no_future_one(player):
    player.press("daily")
    player.wait_for_text("Longest run", "dialog")
    assert player.find("[data-action=month-forward]").get_attribute("aria-disabled") == "true"
    player.press("month-back")
    day = player.find(".days button")
    date = day.get_attribute("data-action").removeprefix("day-")
    time.sleep(0.6)
    day.click()
    player.press("play-daily")
    player.wait_for_text("Daily of")
    assert json.loads(player.record())["day"] == date


@pytest.mark.core
def test_finished_games_are_listed_filtered_replayed_shared_and_deleted(player):
    win(player)
    player.press("play-again")
    lose(player.settle())
    player.press("play-again")
    player.until(lambda: len(entries(player)) == 2)
    player.reload().press("games")
    assert [row[:4] for row in rows(player)] == ["Lost", "Won "]
    player.choose("ending", "best")
    assert [row[-13:] for row in rows(player)] == ["personal best"]
    player.run(CATCH_SHARE)
    player.press("share-game")
    assert "Easy: cleared in" in player.until(lambda: player.run("return window.shared"))
    player.press("replay-game")
    player.wait_for_text("Move 1 of")
    player.press("games")
    rows(player)
    player.press("delete-game")
    player.press("yes")
    player.wait_for_text("1 game", "dialog")
    assert [entry["won"] for entry in entries(player.reload())] == [False]


def test_a_game_whose_tab_closed_before_it_was_filed_is_filed_on_the_next_visit(player):
    player.run("indexedDB.open = () => ({})")
    lose(player)
    player.reload()
    assert [entry["won"] for entry in player.until(lambda: entries(player))] == [False]


def test_the_latest_2000_games_and_every_personal_best_are_kept(player):
    fill_history(player, 2010, bests=[0, 3])
    lose(player)
    player.until(lambda: len(entries(player)) == 2002)
    assert sorted(entry["ended"] for entry in entries(player))[:3] == [0, 3, 11]
    player.press("games")
    assert len(rows(player)) == 30
    player.press("more-games")
    assert len(rows(player)) == 60


def test_insights_are_charts_with_tables_and_lead_to_practice(player):
    fill_history(player, 30)
    player.press("games")
    player.press("insights")
    player.wait_for_text("What costs you most", "dialog")
    assert len(player.find_all("figure table")) == 3
    player.press("practise-chain")
    player.wait_for_text("Chains")


def test_without_indexeddb_the_game_plays_on_and_says_so(browser, home):
    before_each_page(browser, "delete window.indexedDB")
    player = Player(browser).visit(home.url).wait_ready()
    win(player)
    player.wait_for_text("not letting the game keep a history")
    player.press("games")
    player.wait_for_text("not letting the game keep a history", "dialog")
    player.press("statistics")
    player.wait_for_text("1 (100%)", "dialog")


def test_a_backup_brings_games_once_however_often_it_is_imported(player):
    player.statistics()
    for _ in range(2):
        player.find("dialog [type=file]").send_keys(str(FIXTURES / "v2" / "backup-with-games.json"))
        player.wait_for_text("The backup is imported.", "dialog")
        player.run("root.querySelector('.outcome').textContent = ''")
    player.run(CATCH_FILE)
    player.press("export")
    exported = json.loads(player.until(lambda: player.run("return window.saved?.text()")))
    sample = json.loads((FIXTURES / "v2" / "backup-with-games.json").read_text())
    assert (exported["games"], exported["dailies"]) == (sample["games"], sample["dailies"])
    player.press("reset")
    player.press("yes")
    player.until(lambda: not entries(player))


def test_a_replay_keeps_the_players_time_at_the_chosen_speed_and_jumps(player):
    game = Game.from_layout(Layout.from_rows(WALL[1:], (0, 2)))
    for cell, at_ms in [((0, 2), 0), ((2, 0), 600_000), ((1, 0), 600_100)]:
        game.reveal(*cell, at_ms)
    player.open(game.dumps())
    player.wait_for_text("Not one guess")
    player.press("next-mistake")
    player.wait_for_text("Move 3 of 3")
    player.press("next-pause")
    player.wait_for_text("You thought for 600.0 s here. A 1-2-1 pattern gave a safe cell.")

    player.press("back")
    player.run("window.now = 0; performance.now = () => now")
    player.press("speed")
    player.press("play")
    player.wait_for_text("Move 2 of 3")
    player.run("now = 299_000")
    player.wait_for_text("598", "[data-figure=seconds]")
    assert "Move 2 of 3" in player.message
    player.run("now = 300_100")
    player.wait_for_text("The end")


@pytest.mark.parametrize("last_write", ["game@", "statistics", "learning"])
def test_a_game_whose_tab_died_as_it_ended_counts_once_on_the_next_visit(player, last_write):
    """`tests/run --stress kills` kills real tabs, at every write."""
    player.play_board(*WALL)
    player.click(0, 2)
    player.settle().run(
        """const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
          if (!window.dead) setItem.call(this, key, text);
          window.dead ||= key.includes(args[0]) && !text.includes('"tries":{}');
        }""",
        last_write,
    )
    player.click(1, 0)
    player.until(lambda: player.run("return window.dead"))
    player.reload()
    player.until(lambda: '"filed":true' in player.run("return Object.values(localStorage).join()"))
    (journal,) = json.loads(player.stored("statistics"))["journals"].values()
    assert [totals["played"] for totals in journal.values()] == [1]
    assert [len(tries) for tries in json.loads(player.stored("learning"))["tries"].values()] == [1]
    assert len(entries(player)) == 1


def test_a_game_that_the_history_could_not_take_is_filed_on_the_next_visit(player):
    player.run("indexedDB.open = () => { throw new Error('Busy') }")
    lose(player)
    player.until(lambda: "gavePuzzles" in player.run("return Object.values(localStorage).join()"))
    player.reload().until(lambda: entries(player))


def test_play_pressed_straight_after_a_jump_plays(player):
    game = Game.from_layout(Layout.from_rows(WALL[1:], (0, 2)))
    for cell, at_ms in [((0, 2), 0), ((2, 0), 50), ((1, 0), 100)]:
        game.reveal(*cell, at_ms)
    player.run("await game.open(args[0])", game.dumps())
    player.run(
        "for (const it of args) root.querySelector(`[data-action=${it}]`).click()",
        "forward",
        "play",
    )
    player.wait_for_text("The end")
