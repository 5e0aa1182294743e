"""The ledger as a player meets it. tests/node has its storage under every kind of failure."""

import json

import pytest

from support.games import FIXTURES, WALL, before_each_page, lose_at_once, start, win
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
        player.run(f"root.querySelector('.outcome').textContent = ''; {DROP}", "dialog", text)
        player.wait_for_text("The backup is imported.", "dialog")
        assert "300 games" in player.text("dialog")
    assert player.run("return hadProgress")
    assert (player.record(), player.text(".notice p")) == (game.dumps(), "")


def test_what_is_dropped_on_another_dialog_does_not_open_behind_it(player):
    player.menu("options")
    player.run(DROP, "dialog", "*..")
    player.press("close")
    assert len(start(player).position.rows) == 9


@pytest.mark.parametrize("last_write", ["game@", "outbox@", "summary"])
def test_a_game_whose_tab_died_as_it_ended_counts_once_on_the_next_visit(player, last_write):
    """`tests/run --stress kills` kills real tabs, at every write."""
    player.play_board(*WALL)
    player.click(0, 2)
    player.settle().run(
        """for (const name of ["setItem", "removeItem"]) {
          const write = Storage.prototype[name];
          Storage.prototype[name] = function (key, text) {
            if (!window.dead) write.call(this, key, text);
            window.dead ||= key.includes(args[0]);
            if (dead) indexedDB.open = () => new IDBOpenDBRequest();
          };
        }""",
        last_write,
    )
    player.click(1, 0)
    player.until(lambda: player.run("return window.dead"))
    player.reload().until(lambda: rows(player, "puzzle"))
    assert (played(player), len(rows(player)), len(rows(player, "try"))) == (1, 1, 1)


def test_a_clock_that_is_set_back_loses_neither_the_game_for_undo_nor_the_new_one(player):
    lose_at_once(player, 7)
    player.run("Date.now = () => 1000; await game.newGame()")
    game = start(player)
    player.press("new-game")
    player.settle().press("undo")
    assert player.rows == list(game.position.rows)
    win(player)
    player.press("games")
    player.wait_for_text("8 games", "dialog")
    assert player.text(".games li").startswith("Won")


@pytest.mark.parametrize("is_persistent", [False, True])
def test_a_backup_is_offered_once_there_is_something_to_lose(player, is_persistent):
    def is_offered_after_a_game():
        games = len(rows(player))
        lose_at_once(player)
        player.until(lambda: sum("findings" in row for row in rows(player)) > games)
        return "may erase your results" in player.message

    player.run("navigator.storage.persisted = async () => args[0]", is_persistent)
    import_backup(player, backup_of(3))
    assert [is_offered_after_a_game() for _ in range(2)] == [False, not is_persistent]
    if not is_persistent:
        player.run(CATCH_FILE)
        player.press("back-up")
        backup = json.loads(player.until(lambda: player.run("return window.saved?.text()")))
        assert sum(item["row"]["kind"] == "game" for item in backup["rows"]) == 5
        assert not is_offered_after_a_game()
