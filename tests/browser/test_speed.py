"""The details of a game, its route, a race, and an archive, in the page."""

import json

import pytest
from selenium.webdriver import Keys

from engine.test_speed_coach import by_hints
from minesweeper import EASY, HARD, Game, route
from support.games import WALL, box, highlighted, start, win
from support.history import CATCH_FILE, CATCH_SHARE, rows
from support.replays import replay_of

SKIP_SECONDS = """const now = performance.now.bind(performance);
  performance.now = () => now() + 1000 * args[0];"""


def win_on_the_wall(player, pause_s):
    player.click(0, 2)
    player.settle().run(SKIP_SECONDS, pause_s)
    for x in (0, 2, 4):
        player.click(x, 0)
    player.wait_for(status="won")


def bars(player):
    return [float(it.get_attribute("value")) for it in player.settle().find_all(".race progress")]


def choose_files(player, *paths):
    player.menu("open")
    player.find("dialog [type=file][multiple]").send_keys("\n".join(map(str, paths)))


@pytest.mark.parametrize("device", ["player", "phone"])
def test_the_details_lead_to_the_stall_and_to_the_route(request, device):
    player = request.getfixturevalue(device)
    player.play_board(*WALL)
    win_on_the_wall(player, 6)
    player.press("details")
    player.wait_for_text("s came where a pattern gave a safe cell.")
    player.wait_for_text("Route\t4\t")
    assert "NF" in player.message
    player.press("show-saving")
    player.wait_for_text("Why the ringed cell is safe")
    player.press("leave")

    player.find(".graph > svg").click()
    player.wait_for_text("Move 2 of 4")
    player.wait_for_text("3BV\n1 of 4")
    player.press("forward")
    player.wait_for_text("3BV\n2 of 4")
    player.press("path")
    assert len(player.find(".trail polyline").get_attribute("points").split(",")) == 2 * 3
    player.press("watch-route")
    player.wait_for_text("yardstick")
    assert highlighted(player, "target") == [route(Game.loads(player.record()).layout)[0][1]]
    assert player.find_all(".mark, [data-action=next-mistake]") == []


def test_f2_starts_a_new_game_without_a_click_first(player):
    start(player)
    player.reload().keys(Keys.F2)
    player.wait_for(status="ready")


def test_a_win_downloads_as_evf(player):
    win(player)
    player.run(CATCH_FILE)
    player.menu("share")
    player.press("more")
    player.press("export-evf")
    script = "return window.saved && [...new Uint8Array(await window.saved.arrayBuffer())]"
    saved = Game.from_bytes(bytes(player.until(lambda: player.run(script))))
    assert (saved.status, saved.elapsed_ms) == ("won", player.state["ms"])


@pytest.mark.parametrize("device", ["player", "phone"])
def test_a_friend_races_the_ghost_across_a_reload_and_then_sees_both_curves(request, device):
    player = request.getfixturevalue(device)
    player.play_board(*WALL)
    win_on_the_wall(player, 40)
    player.run(CATCH_SHARE)
    player.press("details")
    player.press("race")
    words, link = player.until(lambda: player.run("return window.shared")).split("\n")
    player.press("details")
    assert words.startswith("Minesweeper: can you beat my 4")

    player.visit(link).wait_for_text("the time to beat is 4")
    board = box(player, ".viewport")
    player.click(0, 2)
    assert bars(player.settle().reload()) == pytest.approx([10 / 13, 10 / 13], abs=0.01)
    player.run(SKIP_SECONDS, 50)
    player.until(lambda: bars(player)[1] == 1)
    assert box(player, ".viewport") == board
    for x in (0, 2, 4):
        player.click(x, 0)
    player.wait_for_text("You lost the race by")
    player.find(".graph polyline")


def test_the_pace_of_a_personal_best_runs_beside_a_fresh_game_and_is_no_help(player):
    win(player)
    player.press("play-again")
    assert bars(player) == []
    player.menu("options")
    player.find("[name=pace]").click()
    player.press("close")
    start(player)
    player.run(SKIP_SECONDS, 60)
    player.until(lambda: bars(player)[1] == 1)
    assert (bars(player)[0] < 1, player.state["helped"]) == (True, False)
    player.choose("level", "medium")
    assert bars(player) == []


def test_a_tournament_file_shows_its_cursor_and_all_the_figures(player, tmp_path):
    (path := tmp_path / "game.avf").write_bytes(replay_of(by_hints(EASY, 3), "avf"))
    choose_files(player, path)
    before = player.find(".trail g").get_attribute("transform")
    player.press("details")
    player.press("play")
    player.until(lambda: player.find(".trail g").get_attribute("transform") != before)
    player.wait_for_text("One number")
    player.find("[data-action=watch-route]:not([aria-disabled])")


@pytest.mark.parametrize("device", ["player", "phone"])
def test_an_archive_is_read_stopped_taken_up_and_kept_apart(request, device, tmp_path):
    player, paths = request.getfixturevalue(device), []
    for number, seed in enumerate([*range(10), 3]):
        paths.append(tmp_path / f"{number}.avf")
        paths[-1].write_bytes(replay_of(by_hints(HARD, seed), "avf", b"<b>Ada"))
    (bad := tmp_path / "bad.avf").write_bytes(paths[0].read_bytes()[:200])
    choose_files(player, bad, *paths)
    player.wait_for_text("bad.avf", "dialog")
    player.run("root.querySelector('[data-action=stop-archive]').click()")
    player.find("[data-action=go-on-archive]:not([aria-disabled])")
    player.press("go-on-archive")
    player.wait_for_text("12 of 12 files", "dialog [role=status]")
    assert "New games\n10\nKnown already\n1\nSkipped\n1" in player.text("dialog")

    choose_files(player.reload(), *paths[:2])
    player.wait_for_text("New games\n0\nKnown already\n2", "dialog")
    player.press("see-archive")
    player.wait_for_text("10 games", "dialog")
    assert player.find("[name=player] :checked").text == "<b>Ada"
    player.press("insights")
    player.wait_for_text("One number 200 ms", "dialog")
    player.press("drill")
    player.wait_for_text("60", "[data-figure=seconds]")
    assert (rows(player), player.state["best"]) == ([], 0)

    player.statistics()
    player.wait_for_text("Finish a game", "dialog")
    player.choose("player", "1")
    player.press("remove-archive")
    player.press("yes")
    player.until(lambda: not player.find_all("[name=player]"))


def test_a_file_on_which_python_fails_is_skipped_and_reset_ends_an_import(player, home, tmp_path):
    paths = [tmp_path / f"{seed}.avf" for seed in range(3)]
    for seed, path in enumerate(paths):
        path.write_bytes(replay_of(by_hints(EASY, seed), "avf", b"Ada"))
    answer, failures = home.on_post, [{"kind": "exception", "text": "A bug"}]
    home.on_post = lambda it: failures.pop() if failures and "archive.read" in it else answer(it)
    choose_files(player, *paths)
    player.wait_for_text("New games\n2\nKnown already\n0\nSkipped\n1", "dialog")
    player.press("close")

    choose_files(player, *paths * 200)
    player.press("close")
    player.statistics()
    player.press("reset")
    player.press("yes")
    player.until(lambda: not player.find_all("[name=player], [data-action=archive]"))
    assert json.loads(player.stored("archives"))["players"] == []


def test_a_dropped_folder_is_read_to_its_depth(player, tmp_path):
    for seed, name in enumerate(["a.avf", "deeper/b.avf", ".hidden"]):
        (path := tmp_path / "games" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(replay_of(by_hints(EASY, seed), "avf"))
    data = {"items": [], "files": [str(tmp_path / "games")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": 400, "y": 300, "data": data}
        player.browser.execute_cdp_cmd("Input.dispatchDragEvent", event)
    player.wait_for_text("2 of 2 files", "dialog [role=status]")
