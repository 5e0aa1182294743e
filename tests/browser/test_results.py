"""The ledger as a player meets it. tests/node has its storage under every kind of failure."""

import json

import pytest

from support.games import FIXTURES, before_each_page, lose_at_once, start, win
from support.history import (
    CATCH_FILE,
    DROP,
    NO_DATABASE,
    backup_of,
    exported,
    import_backup,
    played,
    rows,
)
from support.player import Player

BACKUP = (FIXTURES / "v2" / "backup-with-games.json").read_text()


@pytest.mark.core
def test_games_that_end_while_the_database_fails_count_meanwhile_and_are_kept(player):
    lose_at_once(player)
    player.until(lambda: any("findings" in row for row in rows(player)))
    player.run(NO_DATABASE)
    lose_at_once(player)
    player.wait_for_text("New results are kept aside meanwhile")
    lose_at_once(player, 8)
    assert played(player) == 10
    player.reload().press("games")
    player.wait_for_text("10 games", "dialog")


def test_a_win_that_had_yet_to_reach_the_database_keeps_its_medal_after_a_reload(player):
    player.run(NO_DATABASE)
    win(player)
    assert player.text(".medal") == "Your first win"
    player.reload().wait_for_text("Your first win", ".medal")


def test_without_indexeddb_the_game_plays_on_and_each_job_says_what_it_could_not_do(browser, home):
    before_each_page(browser, "delete window.indexedDB")
    player = Player(browser).visit(home.url).wait_ready()
    win(player)
    player.wait_for_text("not letting the game use its database")
    player.reload().press("games")
    player.wait_for_text("Won in", "dialog")
    assert "Earlier games may be missing" in player.text("dialog")
    player.press("statistics")
    player.wait_for_text("1 (100%)", "dialog")
    assert '"ending":"won"' in exported(player)
    player.wait_for_text("The file lacks whatever is in this browser’s database", ".outcome")
    player.run(DROP, "dialog", BACKUP)
    player.wait_for_text("Nothing was imported. This browser is not letting", ".outcome")
    player.press("reset")
    player.press("yes")
    player.wait_for_text("could not be erased. This browser is not letting", ".outcome")
    assert player.state["best"] == 0


def test_a_backup_that_is_dropped_on_the_games_is_imported_once_and_with_progress(player):
    game = start(player)
    player.press("games")
    player.wait_for_text("Finish a game", "dialog")
    player.run(
        """new MutationObserver(() => {
          window.hadProgress ||= Boolean(root.querySelector(".outcome progress"));
        }).observe(root.querySelector(".outcome"), { childList: true })"""
    )
    for text in (backup_of(300), f"```json\n{backup_of(300)}\n```"):
        player.run(f"window.hadProgress = false; {DROP}", "dialog", text)
        player.until(lambda: player.run("return hadProgress"))
        player.wait_for_text("The backup is imported.", "dialog")
        player.wait_for_text("300 games", "dialog")
    assert (player.record(), player.text(".notice p")) == (game.dumps(), "")


def test_what_is_dropped_on_another_dialog_does_not_open_behind_it(player):
    player.menu("options")
    player.run(DROP, "dialog", "*..")
    player.press("close")
    assert len(start(player).position.rows) == 9


def test_a_backup_is_offered_once_there_is_something_to_lose(player):
    player.run("navigator.storage.persisted = async () => false")
    import_backup(player, backup_of(4))
    lose_at_once(player)
    player.wait_for_text("may erase your results")
    player.run(CATCH_FILE)
    player.press("back-up")
    backup = json.loads(player.until(lambda: player.run("return window.saved?.text()")))
    assert sum(item["row"]["kind"] == "game" for item in backup["rows"]) == 5


def test_no_database_is_opened_before_there_is_something_to_store(browser, home):
    # Chromium would freeze that opening with a page that is left, and the next page would wait.
    record_openings = """var opened = new Set();
      const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name, version) => opened.add(name) && open(name, version)"""
    before_each_page(browser, record_openings)
    player = Player(browser).visit(home.url).wait_ready()
    assert played(player) == 0
    assert player.run("return [...opened]") == []
    lose_at_once(player)
    player.until(lambda: played(player) == 1)
    assert player.run("return [...opened]") == ["minesweeper:ledger"]
