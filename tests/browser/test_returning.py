"""Return visits start from a snapshot of Python's memory, which is only ever a cache."""

import json
import time

import pytest

from support.games import before_each_page
from support.hosting import STRICT_CSP, Fault
from support.player import Player
from support.visits import (
    RECORD_WORKERS,
    make_first_move,
    snapshot_size,
    start_game,
    wait_for_snapshot,
)

RUNTIME = ["assets/pyodide-*", "assets/library-*", "assets/*.whl"]
LONGER_THAN_THE_QUIET_S = 2.5

# Runs a script on one stored part. It may change its `bytes` and `headers`.
TAMPER = """
  const cache = await caches.open(`minesweeper-snapshot ${location.origin}/`);
  const stored = await cache.match(args[0]);
  let bytes = new Uint8Array(await stored.arrayBuffer());
  const headers = new Headers(stored.headers);
  const sum = async () => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  %s;
  await (bytes ? cache.put(args[0], new Response(bytes, { headers })) : cache.delete(args[0]));
"""
DAMAGE = [
    ("memory", "bytes[bytes.length >> 1] ^= 1"),
    ("wasm", "bytes = bytes.slice(0, 1e6)"),
    ("wasm", "bytes = null"),
    ("memory", 'headers.set("maker", "another build")'),
    ("memory", 'bytes.fill(7, 1e4); headers.set("checksum", await sum())'),
]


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


def test_a_worker_that_is_ended_comes_back_from_the_snapshot(browser, server):
    before_each_page(browser, RECORD_WORKERS)
    player = Player(browser).visit(server.url).wait_ready()
    wait_for_snapshot(player)
    player.run("workers[0].terminate()")
    make_first_move(player)
    assert orders(player) == ["install", "take-snapshot", "restore"]
    assert player.console_errors() == []


def test_a_bad_snapshot_goes_unnoticed_and_is_replaced(browser, server):
    before_each_page(browser, RECORD_WORKERS)
    player = start_game(browser, server.url)
    rows = player.rows
    for part, damage in DAMAGE:
        wait_for_snapshot(player)
        player.run(TAMPER % damage, part)
        player.reload()
        assert (orders(player)[-1], player.rows) == ("install", rows)
        assert not player.find(".notice").is_displayed()
    wait_for_snapshot(player)
    assert orders(player.reload()) == ["restore"]


@pytest.mark.parametrize(
    "refusal",
    [
        'Object.defineProperty(window, "caches", { get() { throw new Error("Denied") } })',
        "caches.has = () => new Promise(() => {})",
        "navigator.storage.estimate = async () => ({ quota: 60e6, usage: 0 })",
    ],
    ids=["denied", "no answer", "little room"],
)
def test_storage_that_will_not_have_it_changes_nothing(browser, server, refusal):
    before_each_page(browser, RECORD_WORKERS + refusal)
    player = start_game(browser, server.url)
    time.sleep(LONGER_THAN_THE_QUIET_S)
    assert (orders(player), player.console_errors()) == (["install"], [])


def test_half_a_snapshot_is_not_left_behind_when_the_disk_fills(browser, server):
    fill_up = """
      const { put } = Cache.prototype;
      Cache.prototype.put = async function (key, response) {
        window.refused = key.endsWith("/memory");
        if (refused) throw new DOMException("Full", "QuotaExceededError");
        return put.call(this, key, response);
      };"""
    before_each_page(browser, fill_up)
    player = start_game(browser, server.url)
    player.until(lambda: player.run("return window.refused"))
    player.until(lambda: "snapshot" not in player.run("return String(await caches.keys())"))
    assert player.console_errors() == []


def test_a_guest_keeps_one_only_after_a_game_has_been_played(browser, guest):
    before_each_page(browser, RECORD_WORKERS)
    player = guest("<minesweeper-game></minesweeper-game>").wait_ready()
    player.play_board("*.*", "...", "...")
    player.click(1, 0)
    time.sleep(LONGER_THAN_THE_QUIET_S)
    assert (orders(player), snapshot_size(player)) == (["install"], 0)

    player.click(0, 0)
    wait_for_snapshot(player)
    assert orders(player.reload()) == ["restore"]
