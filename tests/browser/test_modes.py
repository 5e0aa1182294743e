"""One intention is one request, and modes and dialogs load on first use, wherever the game is."""

import re
import shutil
import subprocess
import sys

import pytest

from support.games import CORNERS, all_but_win, cells_left, start
from support.history import rows
from support.hosting import Fault
from support.player import Player
from support.toolbox import ROOT
from support.visits import wait_until_stored

RECORD_REQUESTS = """window.sent = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (text) { sent.push(text); post.call(this, text) };"""


def requests_since(player):
    return player.settle().run("return sent.splice(0).map((text) => JSON.parse(text).op)")


def test_one_intention_is_one_request_and_an_ending_one_more(player):
    game = start(player)
    last = all_but_win(player, game)
    player.settle().run(RECORD_REQUESTS)
    player.click(*last)
    assert requests_since(player)[:2] == ["play.click", "results.file"]
    assert "New best" in player.message
    player.until(lambda: [row for row in rows(player) if "findings" in row])
    assert set(requests_since(player)) <= {"ledger.append", "results.review"}

    player.press("play-again")
    assert requests_since(player) == ["play.new"]
    mines = cells_left(start(player), "*")
    requests_since(player)
    player.press("odds")
    assert requests_since(player) == ["play.odds"]
    player.right_click(*mines[0])
    assert (requests_since(player), bool(player.find_all("[data-odds]"))) == (["play.click"], True)
    player.click(*mines[1])
    assert requests_since(player)[:2] == ["play.click", "results.file"]
    assert player.text(".result .line")


def test_a_move_sends_and_writes_no_more_in_a_long_game_and_a_reload_loses_none(player):
    player.play_board(*CORNERS)
    player.click(2, 0)
    player.settle().press("flag-mode")
    player.run(
        f"""{RECORD_REQUESTS}
        window.written = [];
        const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {{
          written.push(text.length);
          set.call(this, key, text);
        }};
        const cell = root.querySelector(".cell");
        for (let move = 0; move < 1001; move++) cell.click();"""
    )
    sent, written = player.settle().run("return [sent.map((text) => text.length), written]")
    assert (len(sent), max(sent) < 500, max(written) < 6000) == (1001, True, True)
    record = player.record()
    assert record.count("flag") == 1001
    assert (player.reload().rows[0], player.record()) == ("F1000", record)


def use_every_part(player):
    player.play_board(*CORNERS)
    player.click(0, 0)
    player.settle().press("replay")
    player.wait_for_text("Move 1 of 1")
    player.open("3x2x1\nHHH\n1HH")
    player.press("study-odds")
    player.wait_for_text("is safe")
    player.menu("help")
    player.wait_for_text("Working it out", "dialog")


def test_nothing_loads_before_its_first_use_also_from_another_origin(browser, host, site, tmp_path):
    game = host(site)
    page = f'<script type="module" src="{game.url}minesweeper.js"></script><minesweeper-game>'
    player = Player(browser).visit(host(tmp_path, files={"index.html": page}).url).wait_ready()

    def loaded():
        return set(re.findall(r"/(replay|study|errands)-", " ".join(it.path for it in game.log)))

    assert loaded() == set()
    player.menu("keys")
    player.press("close")
    assert loaded() == {"errands"}
    use_every_part(player)


def test_a_guest_that_has_begun_to_play_keeps_every_part_when_the_line_drops(browser, host, site):
    server = host(site)
    player = Player(browser).visit(server.url + "embed.html").wait_ready()
    player.right_click(0, 0)
    fetched = "return performance.getEntriesByType('resource').map(({name}) => name).join()"
    player.until(
        lambda: all(part in player.run(fetched) for part in ("replay", "study", "errands"))
    )
    player.run("await new Promise((go) => setTimeout(go, 300))")
    server.stop()
    use_every_part(player)


@pytest.mark.core
def test_every_part_loads_offline(browser, host, site):
    server = host(site, headers={"Cache-Control": "no-store"})
    player = Player(browser).visit(server.url).wait_ready()
    wait_until_stored(player)
    server.stop()
    use_every_part(player.visit(server.url + "?again").wait_ready())


@pytest.mark.core
def test_every_part_loads_in_the_single_file(browser, site):
    use_every_part(Player(browser).visit((site / "minesweeper-offline.html").as_uri()).wait_ready())


def test_a_part_that_cannot_be_loaded_says_so_and_comes_at_the_next_try(browser, host, site):
    server = host(site, files={"assets/errands-*": Fault.MISSING})
    player = Player(browser).visit(server.url + "embed.html").wait_ready()
    player.press("menu")
    player.wait_for_text("could not be loaded")
    server.files = {}
    player.menu("keys")
    player.wait_for_text("Page Down", "dialog")


def test_the_mode_in_the_docs_works_as_written(browser, host, tmp_path):
    for name in ("minesweeper", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "LICENSE", tmp_path)
    docs = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    for name, code in re.findall(
        r'^```\w+ title="(.+?)"\n(.*?)^```', docs, re.DOTALL | re.MULTILINE
    ):
        path = tmp_path / name
        if path.exists():  # the catalogue, which gains these lines
            code = path.read_text(encoding="utf-8").replace("{", "{" + code, 1)
        path.parent.mkdir(exist_ok=True)
        path.write_text(code, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "minesweeper", "build"], cwd=tmp_path, check=True)

    player = Player(browser).visit(host(tmp_path / "dist").url).wait_ready()
    rows = start(player).position.rows
    player.menu("sandbox")
    player.wait_for_text("Click to lay a mine")
    player.click(0, 0)
    player.until(lambda: player.cell_states()[0][:3] == ["mine", "n1", "blank"])
    player.press("leave")
    assert player.rows == list(rows)
    assert player.console_errors() == []
