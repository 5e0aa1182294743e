"""Return visits start from a snapshot of Python's memory, which is only ever a cache."""

import json

import pytest

from support.games import before_each_page
from support.hosting import STRICT_CSP, Fault
from support.player import Player
from support.visits import (
    RECORD_WORKERS,
    make_first_move,
    start_game,
    wait_for_snapshot,
)

RUNTIME = ["assets/pyodide-*", "assets/library-*", "assets/engine-*"]

# Spoils the stored memory, and gives it a checksum that fits.
SPOIL = """
  const cache = await caches.open(`minesweeper-snapshot ${location.origin}/`);
  const stored = await cache.match("memory");
  const bytes = new Uint8Array(await stored.arrayBuffer()).fill(7, 1e4);
  const headers = new Headers(stored.headers);
  headers.set("checksum", new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join());
  await cache.put("memory", new Response(bytes, { headers }));
"""


@pytest.fixture
def server(host, site):
    """Without the service worker, so that the host sees whatever the page asks for."""
    headers = {"Content-Security-Policy": STRICT_CSP, "Cache-Control": "no-store"}
    return host(site, headers=headers, files={"service-worker.js": ""})


def orders(player):
    return player.run("return orders")


@pytest.mark.core
def test_a_return_needs_none_of_pythons_files_and_deals_a_new_board_each_time(browser, server):
    assert wait_for_snapshot(start_game(browser, server.url)) < 27_000_000
    server.files |= dict.fromkeys(RUNTIME, Fault.MISSING)

    records = []
    for visit in range(2):
        player = Player(browser).visit(f"{server.url}embed.html?level=hard&visit={visit}")
        player.wait_ready().run("await game.newGame()")
        make_first_move(player)
        records.append(json.loads(player.record()))
    assert records[0]["id"] != records[1]["id"]
    assert records[0]["layout"] != records[1]["layout"]


@pytest.mark.whole_browser  # the shell crashes where WebAssembly should trap
def test_a_dead_worker_comes_back_from_the_snapshot_and_a_bad_one_goes_unnoticed(browser, server):
    before_each_page(browser, RECORD_WORKERS)
    player = Player(browser).visit(server.url).wait_ready()
    wait_for_snapshot(player)
    player.run("workers[0].terminate()")
    make_first_move(player)
    assert orders(player) == ["install", "take-snapshot", "restore"]
    assert player.console_errors() == []

    rows = player.rows
    player.run(SPOIL)
    assert (orders(player.reload()), player.rows) == (["restore", "install"], rows)
    assert not player.find(".notice").is_displayed()


@pytest.mark.pyodide
def test_a_guest_keeps_one_only_after_a_game_has_been_played(browser, guest):
    hurry = (
        "const later = setTimeout; setTimeout = (task, ms) => later(task, ms === 1500 ? 0 : ms);"
    )
    before_each_page(browser, RECORD_WORKERS + hurry)
    player = guest("<minesweeper-game></minesweeper-game>").wait_ready()
    player.play_board("*.*", "...", "...")
    player.click(1, 0)
    player.right_click(0, 0)
    assert (player.rows[0], orders(player)) == ("F2#", ["install"])

    player.click(2, 0)
    wait_for_snapshot(player)
    assert orders(player.reload()) == ["restore"]
