"""Time and storage in a real browser. tests/node has the rest."""

import time

import pytest

from support.games import FIXTURES, cells_left, start, win
from support.history import played
from support.player import Player

SAMPLES = {path.stem: path.read_text() for path in (FIXTURES / "v1").iterdir()}
STORED = ["game", "best", "statistics", "options"]

# A clock that the test can move, so that a minute takes no time.
SKIP = """const now = performance.now.bind(performance);
performance.now = () => now() + (window.skipped ?? 0);"""


def skip(player, seconds):
    player.run("window.skipped = (window.skipped ?? 0) + 1000 * args[0]", seconds)


def with_storage(browser, home, **values):
    browser.get(home.url + "blank.html")
    for name, value in values.items():
        browser.execute_script("localStorage.setItem(...arguments)", f"minesweeper:{name}", value)
    return Player(browser).visit(home.url).wait_ready()


@pytest.mark.core
def test_a_reload_brings_back_board_flags_and_clock(player):
    player.run(SKIP)
    player.right_click(*cells_left(start(player), "*")[0])
    rows = player.rows
    skip(player, 100)
    assert 100 <= player.state["seconds"] < 130
    state = player.reload().state
    assert (state["rows"], state["minesLeft"], state["status"]) == (rows, 9, "playing")
    assert 100 <= state["seconds"] < 130


@pytest.mark.whole_browser
def test_a_hidden_minute_does_not_count(player):
    start(player)
    player.run(SKIP)
    player.run(
        """document.addEventListener("visibilitychange", () => {
          if (document.hidden) window.skipped = 60_000;
        })"""
    )
    game_tab = player.browser.current_window_handle
    player.browser.switch_to.new_window("tab")
    time.sleep(0.3)  # for the browser to hide the game's tab
    player.browser.switch_to.window(game_tab)
    assert player.run("return skipped") == 60_000
    seconds = player.state["seconds"]
    assert seconds < 30
    player.until(lambda: player.state["seconds"] > seconds)


@pytest.mark.core
def test_everything_stored_by_version_1_opens_whole(browser, home):
    player = with_storage(browser, home, **{name: SAMPLES[name] for name in STORED})
    state = player.state
    assert (state["rows"][2], state["seconds"], state["best"]) == ("#####F100", 42, 480)
    assert player.find(".cover").is_displayed()
    assert player.find(".game").get_attribute("data-theme") == "dark"
    assert played(player) == 3
    player.choose("level", "custom")
    player.press("start")
    player.wait_for(minesLeft=12, rows=["#" * 10] * 8)
    player.menu("options")
    assert player.find("[name=chording]").is_selected()
    assert "350 ms" in player.text("dialog")


def test_a_game_open_in_two_tabs_has_one_course_and_one_end(player, home):
    mines, first_tab = cells_left(start(player), "*"), player.browser.current_window_handle
    player.browser.switch_to.new_window("tab")
    player.visit(home.url).wait_ready().right_click(*mines[0])
    player.click(*mines[1])
    rows = player.rows
    player.browser.close()
    player.browser.switch_to.window(first_tab)
    player.wait_for(status="lost", rows=rows)
    assert (player.reload().rows, played(player)) == (rows, 1)


def test_statistics_are_exported_reset_and_imported_without_double_counting(
    browser, home, tmp_path
):
    player = with_storage(browser, home, best=SAMPLES["best"], statistics=SAMPLES["statistics"])
    browser.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path)}
    )
    backup = tmp_path / "minesweeper-backup.json"
    player.statistics()
    player.wait_for_text("20.0 s · 31.0 s", "dialog")
    assert len(player.find_all(".chart circle")) == 2
    player.press("export")
    player.until(backup.exists)

    for answer, best in [("no", 480), ("yes", 0)]:
        player.press("reset")
        player.press(answer)
        player.until(lambda: len(player.find_all("dialog")) == 1)
        player.wait_for(best=best)
    player.press("close")
    win(player)

    for file in [backup, FIXTURES / "v1" / "backup.json"]:
        player.statistics()
        player.find("dialog [type=file]").send_keys(str(file))
        player.wait_for_text("imported", "dialog")
        player.press("close")
        assert (played(player), player.state["best"] >= 480) == (4, True)
