"""Links, the daily board, and files."""

import time

import pytest

from minesweeper import Game, Layout, Position
from minesweeper.rules import sources
from support.games import CORNERS, FIXTURES, WALL, copied, lose, start, win
from support.history import rows as stored_rows
from support.hosting import Fault
from support.player import DOUBLE_CLICK_S, Player
from support.replays import replay_of

OTHER_WALL = [".**...", "......", "......"]


@pytest.mark.core
def test_a_board_link_opens_its_board_but_asks_before_ending_a_game(player):
    lose(player)
    layout, link = Game.loads(player.record()).layout, copied(player, "board-link")
    player.press("new-game")
    rows = start(player.settle()).position.rows

    player.visit(link).press("no")
    player.until(lambda: "#" not in player.browser.current_url)
    assert player.rows == list(rows)
    player.visit("about:blank").visit(link).wait_ready().press("yes")
    player.wait_for(status="ready")
    assert Game.loads(player.record()).layout == layout
    assert player.cell(4, 4).get_attribute("aria-label") == "covered, safe start"


def test_a_replay_link_shows_the_game_and_leaves_the_one_in_progress(player, home):
    lose(player)
    link = copied(player, "replay-link")
    player.press("new-game")
    rows = start(player.settle()).position.rows
    player.visit(link).wait_for_text("Move 1 of 2")
    assert player.find("[name=level] :checked").text == "Replay"
    assert copied(player, "replay-link") == link == player.browser.current_url
    player.press("leave")
    assert (player.rows, player.state["status"]) == (list(rows), "playing")

    player.visit(home.url + (FIXTURES / "v1" / "replay-link.txt").read_text().strip())
    player.wait_for_text("Play this board")
    player.press("play-board")
    player.press("yes")
    player.wait_for_text("Start at the marked cell")


def test_a_bad_link_or_file_names_its_cause_as_text_and_the_game_stays(player, home):
    rows = start(player).position.rows
    player.visit(home.url + "#board=1.eNoz").wait_for_text("The link is cut short")
    player.open("*.....\n..<b>.")
    player.wait_for_text("Line 2 has '<'")
    player.run("await game.open(new Blob([new Uint8Array(50_000_000)]))")
    assert "too large" in player.message
    assert player.rows == list(rows)


def test_clicks_do_not_land_on_the_wrong_board_while_a_link_loads(browser, home):
    home.files["assets/*.wasm*"] = Fault.STALLED
    link = (FIXTURES / "v1" / "board-link.txt").read_text().strip()
    player = Player(browser).visit(home.url + link)
    player.wait_for_text("Opening the board")
    player.click(0, 0)
    del home.files["assets/*.wasm*"]
    player.wait_for_text("Start at the marked cell")


def test_the_daily_board_goes_by_the_local_date(browser, home):
    player = Player(browser).visit(home.url).wait_ready()
    for zone, date in [("Pacific/Auckland", "2031-12-25"), ("America/Denver", "2031-12-24")]:
        browser.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": zone})
        player.run(
            """window.RealDate ??= Date;
            Date = class extends RealDate {
              constructor(at = "2031-12-24T20:00Z") { super(at) }
            }"""
        )
        player.daily()
        expected = sources.daily(date).layout
        assert Game.loads(player.settle().record()).layout == expected
        assert player.cell(*expected.start).get_attribute("data-highlight") == "start"


def test_files_open_by_picker_drop_and_paste(player, tmp_path):
    (tmp_path / "board.mbf").write_bytes(bytes([6, 4, 0, 2, 0, 0, 5, 3]))
    player.menu("open")
    player.find("dialog [multiple]").send_keys(str(tmp_path / "board.mbf"))
    player.wait_for(rows=["######"] * 4, minesLeft=2)

    player.menu("open")
    player.fill(board="7x5:u0")
    player.press("open-text")
    player.wait_for_text("needs 9 hex digits", "dialog")
    player.fill(board="7x5:6,4,mbde486fde")
    player.press("open-text")
    player.wait_for(rows=["#######"] * 5, minesLeft=5)

    player.run(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["*..\\r\\n..."], "board.txt"));
        const init = {dataTransfer, bubbles: true, composed: true, cancelable: true};
        root.querySelector(".cell").dispatchEvent(new DragEvent("drop", init));"""
    )
    player.wait_for(rows=["###"] * 2)

    player.run(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "3x2x1\\nHHH\\n1HH");
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));"""
    )
    player.press("study-odds")
    player.wait_for_text("is safe")
    odds = [cell.get_attribute("data-odds") for cell in player.find_all("[data-odds]")]
    assert odds == ["33%", "33%", "0%", "33%", "0%"]


def test_exports_wait_for_the_end_of_a_game_that_counts(player, tmp_path):
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    player.browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)

    def saved(form, name):
        player.menu("share")
        player.press("more")
        player.press(f"export-{form}")
        player.until((tmp_path / name).exists)
        player.press("close")
        return (tmp_path / name).read_bytes()

    game = start(player)
    assert Position.from_bytes(saved("mine", "position.mine")) == game.position
    player.menu("share")
    assert len(player.find_all("dialog [aria-disabled]")) == 6
    player.press("close")

    player.open("\n".join(["start 2,0", *CORNERS]))
    player.press("yes")
    player.wait_for(status="ready")
    assert Layout.from_bytes(saved("mbf", "board.mbf")) == Layout.from_rows(CORNERS)
    assert copied(player, "id") == "5x4:2,0,u80022"


def test_several_files_that_are_dropped_at_once_are_all_taken(player):
    games = [Game.from_layout(Layout.from_rows(rows, (0, 2))) for rows in (WALL[1:], OTHER_WALL)]
    for game in games:
        game.reveal(0, 2, 0)
        game.reveal(1, 0, 10)
    player.run(
        """const dataTransfer = new DataTransfer();
        for (const bytes of args[0]) dataTransfer.items.add(new File([new Uint8Array(bytes)], "a"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        [*(list(replay_of(game, "avf")) for game in games), list(b"nonsense")],
    )
    player.wait_for_text("New games\n2\nKnown already\n0\nSkipped\n1", "dialog")
    assert stored_rows(player, "puzzle") == []


def test_a_result_is_shown_where_there_is_nowhere_to_share_to(player):
    player.run("navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))")
    win(player)
    player.press("share-result")
    player.wait_for_text("#board=")


def test_back_closes_a_replay_and_stays_on_the_page(player):
    lose(player)
    for leave in (player.browser.back, lambda: player.press("leave")):
        time.sleep(DOUBLE_CLICK_S)  # or the second Replay is taken for half of a double click
        player.press("replay")
        player.wait_for_text("Move 1 of")
        leave()
        player.wait_for_text("You hit a mine")
        player.until(lambda: player.run("return history.state") is None)
