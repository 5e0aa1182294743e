"""A game has one course and one end, and none is lost to a stray key, another tab or Back."""

import pytest
from selenium.webdriver import WebKitGTK

from minesweeper import Position
from support.games import (
    CORNERS,
    FIXTURES,
    cells_left,
    lose,
    lose_at_once,
    start,
    win,
)
from support.history import DROP, backup_of, played
from support.player import Player

POST_AS_THE_PAGE_FREEZES = """
  const port = MessagePort.prototype, post = port.postMessage;
  port.postMessage = function (message) {
    [port.postMessage, window.isHeld] = [post, true];
    document.addEventListener("freeze", () => post.call(this, message), { once: true });
  };
"""
OPEN_AS_THE_PAGE_FREEZES = """
  indexedDB.open = (...named) => {
    window.isHeld = true;
    document.addEventListener("freeze", () => IDBFactory.prototype.open.apply(indexedDB, named));
    return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
  };
"""


def new_tab(player, url):
    # WebKit's driver hangs at a click in any tab but a window's first.
    player.browser.switch_to.new_window(
        "window" if isinstance(player.browser, WebKitGTK) else "tab"
    )
    return player.visit(url).wait_ready().browser.current_window_handle


@pytest.mark.whole_browser
def test_back_never_revives_a_finished_game(player, home):
    browser = player.browser
    mine = cells_left(start(player), "*")[0]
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


@pytest.mark.whole_browser
def test_background_work_goes_on_after_back(player, home):
    player.statistics()
    player.run(POST_AS_THE_PAGE_FREEZES)
    player.run(DROP, "dialog", backup_of(3))
    player.until(lambda: player.run("return window.isHeld"))
    player.visit(home.url + "blank.html")
    player.browser.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    player.browser.back()
    player.wait_for_text("The backup is imported.", "dialog")


@pytest.mark.whole_browser
def test_a_page_that_is_left_as_it_makes_the_database_does_not_hold_up_the_next(player, home):
    player.run(OPEN_AS_THE_PAGE_FREEZES)
    lose_at_once(player)
    player.until(lambda: player.run("return window.isHeld"))
    player.visit(home.url + "?again").wait_ready()
    assert (played(player), player.text(".notice p")) == (1, "")


@pytest.mark.core
def test_new_game_and_a_reload_keep_this_tabs_own_game_for_undo(player, home):
    start(player)
    new_tab(player, home.url)
    player.choose("level", "hard")
    rows = list(start(player.settle()).position.rows)
    player.press("new-game")
    assert player.settle().reload().rows == ["#" * 16] * 16
    player.wait_for_text("Undo brings back your last game")
    player.press("undo")
    assert player.rows == rows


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


def test_a_best_score_shows_in_every_element(browser, guest):
    games = "<minesweeper-game></minesweeper-game><minesweeper-game id=b></minesweeper-game>"
    player = guest(f'<div style="display: flex">{games}</div>').wait_ready()
    win(player)
    Player(browser, "#b").wait_for_text(f"Best {player.state['score']}")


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


def test_the_site_asks_for_its_storage_to_last_and_a_guest_does_not(browser, home):
    spy = "navigator.storage.persist = async () => { window.asked = true }"
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": spy})
    player = Player(browser).visit(home.url + "embed.html").wait_ready()
    lose(player)
    assert not player.run("return window.asked")
    player.visit(home.url).until(lambda: player.run("return window.asked"))
