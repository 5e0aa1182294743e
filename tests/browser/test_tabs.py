"""A game has one course and one end, and none is lost to a stray key, another tab or Back."""

import json

import pytest

from minesweeper import Game, Position
from support.games import (
    CORNERS,
    FIXTURES,
    all_but_win,
    before_each_page,
    cells_left,
    lose,
    start,
    win,
)
from support.history import played
from support.player import Player
from support.visits import wait_until_stored

DEAF = """const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  if (!["storage", "visibilitychange"].includes(type)) listen.call(this, type, ...rest);
};"""


def new_tab(player, url):
    player.browser.switch_to.new_window("tab")
    return player.visit(url).wait_ready().browser.current_window_handle


def set_lifecycle(player, state):
    player.browser.execute_cdp_cmd("Page.setWebLifecycleState", {"state": state})


@pytest.mark.core
def test_undo_brings_back_the_game_that_a_new_one_replaced_unhelped(player):
    game = start(player)
    mine = cells_left(game, "*")[0]
    game.flag(*mine)
    player.right_click(*mine)
    for stray in [
        lambda: player.keys("nn"),
        lambda: player.choose("level", "hard"),
        lambda: (player.press("new-game"), player.settle().reload()),
    ]:
        stray()
        player.wait_for(status="ready")
        player.wait_for_text("Undo brings back your last game")
        player.press("undo")
        assert player.rows == list(game.position.rows)
    player.keys("n")
    player.wait_for(status="ready")
    player.keys("uu")
    player.settle().click(*all_but_win(player, game))
    assert player.settle().state["best"] == player.state["score"] > 0

    player.press("new-game")
    assert "brings back" not in player.settle().message


def test_back_never_revives_a_finished_game(player, home):
    browser = player.browser
    mine = cells_left(start(player), "*")[0]
    wait_until_stored(player)  # a service worker that takes over empties that cache
    player.run("window.firstVisit = true")
    player.visit(home.url + "blank.html").visit(home.url + "?again").wait_ready().click(*mine)
    player.wait_for(status="lost")
    player.press("new-game")
    newer = list(start(player.settle()).position.rows)
    browser.back()
    browser.back()
    assert player.run("return window.firstVisit"), "the page came from the back-forward cache"
    player.wait_for(rows=newer)
    assert (player.reload().rows, played(player)) == (newer, 1)


@pytest.mark.parametrize("later_games", [0, 8], ids=["still stored", "thrown out"])
def test_a_frozen_tab_cannot_revive_its_game(player, home, later_games):
    # So that it has heard nothing when it wakes and is clicked at once.
    before_each_page(player.browser, DEAF)
    player.reload()
    game, first = start(player), player.browser.current_window_handle
    mine, last = cells_left(game, "*")[0], all_but_win(player, game)
    winning = player.settle().cell(*last)
    set_lifecycle(player, "frozen")
    second = new_tab(player, home.url)
    player.click(*mine)
    for _ in range(later_games):
        player.run("await game.open('*..')")
        player.click(0, 0)
    player.run("await game.newGame()")
    newer = list(start(player).position.rows)

    player.browser.switch_to.window(first)
    set_lifecycle(player, "active")
    player.run("args[0].click()", winning)
    assert player.settle().state["status"] == ("ready" if later_games else "lost")
    assert (player.state["best"], played(player)) == (0, 1 + later_games)
    player.browser.switch_to.window(second)
    assert player.reload().rows == newer


def test_a_frozen_tab_cannot_fork_a_game_that_went_on_and_was_thrown_out(player, home):
    before_each_page(player.browser, DEAF)
    game, first = start(player.reload()), player.browser.current_window_handle
    safe = player.cell(*cells_left(game, ".")[0])
    set_lifecycle(player, "frozen")
    new_tab(player, home.url)
    player.right_click(*cells_left(game, "*")[0])
    player.settle().run("await game.newGame()")
    for _ in range(8):
        player.run("await game.open('*..')")
        player.click(0, 0)

    player.browser.switch_to.window(first)
    set_lifecycle(player, "active")
    player.run("args[0].click()", safe)
    assert player.settle().state["status"] == "ready"


def test_a_game_outlives_new_game_in_another_tab_and_its_own_closing(player, home):
    rows, first = list(start(player).position.rows), player.browser.current_window_handle
    targets = player.browser.execute_cdp_cmd("Target.getTargetInfo", {})
    new_tab(player, home.url)
    player.press("new-game")
    player.wait_for(status="ready")
    player.browser.execute_cdp_cmd("Target.closeTarget", targets["targetInfo"])
    player.until(lambda: first not in player.browser.window_handles)
    new_tab(player, home.url)
    assert player.rows == rows


def test_different_games_in_two_tabs_are_each_kept(player, home):
    games = {player.browser.current_window_handle: list(start(player).position.rows)}
    second = new_tab(player, home.url)
    player.run("await game.newGame()")
    games[second] = list(start(player).position.rows)
    for tab, rows in games.items():
        player.browser.switch_to.window(tab)
        assert player.reload().rows == rows


def test_new_game_and_a_reload_keep_this_tabs_own_game_for_undo(player, home):
    start(player)
    new_tab(player, home.url)
    player.choose("level", "hard")
    rows = list(start(player.settle()).position.rows)
    player.press("new-game")
    assert player.settle().reload().rows == ["#" * 16] * 16
    player.press("undo")
    assert player.rows == rows


def test_an_end_that_does_not_fit_in_storage_leaves_no_game_to_revive(player):
    mine = cells_left(start(player), "*")[0]
    player.run(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (text.includes('"lost"')) throw new DOMException("", "QuotaExceededError");
          set.call(this, key, text);
        };"""
    )
    player.click(*mine)
    player.wait_for(status="lost")
    assert (player.reload().state["status"], played(player)) == ("ready", 1)


def test_an_element_put_in_before_the_old_one_is_taken_out_has_its_game(guest):
    player = guest("<minesweeper-game></minesweeper-game>").wait_ready()
    rows = list(start(player).position.rows)
    player.run("game.after(document.createElement('minesweeper-game')); game.remove()")
    assert player.rows == rows


def test_two_frames_with_one_address_each_keep_their_game(browser, guest):
    player = guest('<iframe src="GAME/embed.html" width=500 height=700></iframe>' * 2, script=False)

    def in_each_frame(act):
        for frame in (0, 1):
            browser.switch_to.frame(frame)
            yield act(frame)
            browser.switch_to.default_content()

    list(in_each_frame(lambda frame: player.wait_ready()))
    list(in_each_frame(lambda frame: (player.right_click(frame, 0), player.settle())))
    browser.refresh()
    assert list(in_each_frame(lambda _: player.wait_ready().rows[0])) == ["F########", "#F#######"]


def test_a_level_set_by_script_as_the_page_loads_resumes_its_game(guest):
    script = "document.querySelector('minesweeper-game').setAttribute('level', 'medium')"
    player = guest(f'<minesweeper-game></minesweeper-game><script type="module">{script}</script>')
    rows = list(start(player.wait_ready()).position.rows)
    assert (len(rows), player.reload().rows) == (12, rows)


def test_a_pause_and_the_odds_follow_another_tab(player, home):
    player.play_board("start 0,0", "...*", ".*..")
    player.click(0, 0)
    player.press("odds")
    first = player.settle().browser.current_window_handle
    player.browser.switch_to.new_window("window")
    player.visit(home.url).wait_ready().click(1, 0)
    second = player.settle().browser.current_window_handle
    player.browser.switch_to.window(first)
    player.until(lambda: player.cell(2, 0).get_attribute("data-odds") == "0%")
    player.press("pause")
    player.browser.switch_to.window(second)
    player.find(".cover")
    player.run("const now = performance.now.bind(performance); performance.now = () => now() + 9e4")
    assert player.state["seconds"] < 60


def test_a_best_score_shows_in_every_element(browser, guest):
    games = "<minesweeper-game></minesweeper-game><minesweeper-game id=b></minesweeper-game>"
    player = guest(f'<div style="display: flex">{games}</div>').wait_ready()
    win(player)
    Player(browser, "#b").wait_for_text(f"Best {player.state['score']}")


def test_a_bad_seed_has_the_same_fallback_after_a_reload(guest):
    player = guest("<minesweeper-game seed=monday>").wait_ready()
    start(player)
    player.reload().press("new-game")
    assert player.rows == ["#" * 9] * 9
    assert "The seed must be" in player.message


def test_a_reload_after_leaving_a_replay_link_shows_the_game(player, home):
    link = (FIXTURES / "v1" / "replay-link.txt").read_text().strip()
    mine = cells_left(start(player), "*")[0]
    player.visit(home.url + link).press("leave")
    player.right_click(*mine)
    assert player.settle().reload().state["minesLeft"] == 9
    assert (player.browser.current_url, player.settle().find_all(".timeline")) == (home.url, [])


def test_the_position_that_is_exported_is_the_one_on_screen(player, tmp_path):
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    player.browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)

    def exported():
        player.menu("share")
        player.press("more")
        player.press("export-mine")
        player.until((file := tmp_path / "position.mine").exists)
        player.press("close")
        position = Position.from_bytes(file.read_bytes())
        file.unlink()
        return position.rows

    player.play_board(*CORNERS)
    player.click(2, 0)
    player.click(0, 0)
    player.settle().press("replay")
    player.wait_for_text("Move 1 of 2")
    assert exported() == ("#####",) * 4
    player.open("3x2x1\nHHH\n1HH")
    player.wait_for_text("What would you play?")
    assert exported() == ("###", "1##")


@pytest.mark.core
def test_a_saved_game_of_version_1_is_saved_again_under_its_id(browser, home):
    browser.get(home.url + "blank.html")
    old = (FIXTURES / "v1" / "game.json").read_text()
    browser.execute_script("localStorage.setItem('minesweeper:game', arguments[0])", old)
    player = Player(browser).visit(home.url).wait_ready()
    record, before = json.loads(player.record()), json.loads(json.loads(old)["record"])
    assert record == before | {"version": 2, "id": "k3v9x0q7m2a", "date": record["date"]}
    assert player.run("return Object.keys(localStorage)") == ["minesweeper:game@k3v9x0q7m2a"]
    assert (player.reload().state["seconds"], json.loads(player.record())) == (42, record)


def test_saved_games_of_version_2_open_and_one_that_is_damaged_is_left_intact(browser, home):
    stored = json.loads((FIXTURES / "v2" / "storage.json").read_text())
    saved = json.loads(next(text for key, text in stored.items() if "/" not in key))
    cut = saved | {"id": "cut", "pages": 0, "savedAt": saved["savedAt"] + 1}
    spoilt = {"minesweeper:game@cut": json.dumps(cut), "minesweeper:game@new": '{"version": 99}'}
    browser.get(home.url + "blank.html")
    browser.execute_script("Object.assign(localStorage, arguments[0])", stored | spoilt)
    player = Player(browser).visit(home.url).wait_ready()
    assert str(Game.loads(player.record())).split() == saved["picture"]["rows"]
    player.wait_for_text("newer version")
    assert "cut short" in player.message
    assert spoilt.items() <= player.reload().run("return {...localStorage}").items()
    assert not player.find(".notice").is_displayed()


def test_the_site_asks_for_its_storage_to_last_and_a_guest_does_not(browser, home):
    spy = "navigator.storage.persist = async () => { window.asked = true }"
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": spy})
    player = Player(browser).visit(home.url + "embed.html").wait_ready()
    lose(player)
    assert not player.run("return window.asked")
    player.visit(home.url).until(lambda: player.run("return window.asked"))
