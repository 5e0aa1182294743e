"""Time and storage: nothing that the player has is lost."""

import json
import time

import pytest

from support.games import FIXTURES, all_but_win, before_each_page, cells_left, start, win
from support.history import played
from support.hosting import Fault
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
    player = Player(browser).visit(home.url)
    return player if Fault.STALLED in home.files.values() else player.wait_ready()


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
    time.sleep(0.3)
    player.browser.switch_to.window(game_tab)
    assert player.run("return skipped") == 60_000
    seconds = player.state["seconds"]
    assert seconds < 30
    player.until(lambda: player.state["seconds"] > seconds)


def test_pause_stops_the_clock_and_covers_the_board(player):
    start(player)
    player.run(SKIP)
    player.press("pause")
    skip(player, 60)
    assert {state for row in player.reload().cell_states() for state in row} == {"covered"}
    player.press("resume")
    assert (player.cell_states()[4][4], player.state["seconds"] < 30) == ("blank", True)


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


def newer(text):
    return json.dumps(json.loads(text) | {"version": 99})


def with_record_cut_short(text):
    return json.dumps(json.loads(text) | {"record": json.loads(text)["record"][:-9]})


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("game", lambda text: text[:-20], "saved game could not be read"),
        ("game", with_record_cut_short, "cut short"),
        ("best", newer, "newer version"),
        ("statistics", lambda text: text[:-20], "cut short"),
        ("options", newer, "newer version"),
    ],
)
def test_a_value_that_cannot_be_read_is_left_intact_and_harms_no_other(
    browser, home, name, spoil, cause
):
    values = {name: SAMPLES[name] for name in STORED if name != "options"}
    values[name] = spoil(SAMPLES[name])
    player = with_storage(browser, home, **values)
    assert player.state["status"] == ("ready" if name == "game" else "playing")
    assert player.state["best"] == (0 if name == "best" else 480)
    player.statistics()
    player.wait_for_text(cause)
    player.press("close")

    player.choose("level", "beginner")
    player.play_board("*...")
    player.click(3, 0)
    assert player.settle().stored(name) == values[name]
    assert played(player.reload()) == (1 if name == "statistics" else 4)
    assert not player.find(".notice").is_displayed()


def test_a_reload_brings_back_this_tabs_game_whatever_another_tab_did(player, home):
    rows, first_tab = start(player).position.rows, player.browser.current_window_handle
    player.browser.switch_to.new_window("window")
    player.visit(home.url).wait_ready().press("new-game")
    player.wait_for(status="ready")
    player.browser.switch_to.window(first_tab)
    assert player.reload().rows == list(rows)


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


@pytest.mark.first_visit
def test_the_no_guess_switch_spares_a_saved_game_while_python_starts(browser, home):
    home.files["assets/*.wasm*"] = Fault.STALLED
    player = with_storage(browser, home, game=SAMPLES["game"])
    player.menu("options")
    player.find("dialog [name=no-guess]").click()
    player.press("close")
    del home.files["assets/*.wasm*"]
    assert player.rows[2] == "#####F100"
    assert "with the next game" in player.message


def test_new_game_deals_the_level_of_the_game_that_was_resumed(browser, home):
    options = '{"version": 1, "level": "hard"}'
    player = with_storage(browser, home, game=SAMPLES["game"], options=options)
    player.settle().press("new-game")
    assert player.rows == ["#" * 9] * 9


def test_two_tabs_that_win_at_once_both_count(browser, home):
    tabs = {}
    for seconds in (0, 200):
        browser.switch_to.new_window("window")
        player = Player(browser).visit(home.url).wait_ready()
        player.run(f"{SKIP} await game.newGame()")
        last = player.cell(*all_but_win(player, start(player)))
        skip(player, seconds)
        player.run(
            "new BroadcastChannel('go').onmessage = () => args[0].click()",
            last,
        )
        tabs[browser.current_window_handle] = seconds
    player.run("new BroadcastChannel('go').postMessage('')")
    scores = []
    for tab in tabs:
        browser.switch_to.window(tab)
        player.wait_for(status="won")
        scores.append(player.state["score"])
    player.wait_for(best=scores[0])
    assert scores[0] > scores[1]
    assert played(player) == 2


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_that_it_may_not_be_kept(browser, home, script):
    before_each_page(browser, script)
    player = Player(browser).visit(home.url).wait_ready()
    player.play_board("*...")
    player.click(3, 0)
    player.wait_for(status="won")
    assert "may not be kept" in player.message
    assert played(player) == 1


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
