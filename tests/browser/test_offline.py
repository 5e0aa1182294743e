"""The service worker, and the game in one file."""

import shutil

import pytest

from support.browsers import is_chromium
from support.games import before_each_page
from support.hosting import Fault
from support.player import Player
from support.visits import (
    UPDATE,
    next_version_parts,
    start_game,
    take_update,
    use_every_part,
    wait_for_snapshot,
    wait_until_stored,
)

# `take_update` can force a takeover, so the service worker is made to tell that it asked for one.
TELL_OF_SKIP_WAITING = """{
  const skip = self.skipWaiting.bind(self);
  self.skipWaiting = () => fetch("skip-waiting").then(skip);
}"""


def cache_names(browser):
    names = browser.execute_script("return caches.keys()")
    return [name for name in names if not name.startswith("minesweeper-snapshot")]


def fetch_status(browser, url):
    script = "return fetch(arguments[0]).then(({ status }) => status, () => null)"
    return browser.execute_script(script, url)


def install(browser, server):
    player = start_game(browser, server.url)
    wait_until_stored(player)
    return player


@pytest.mark.core
@pytest.mark.whole_browser
def test_after_one_visit_it_is_installable_and_plays_with_the_server_stopped(browser, host, site):
    server = host(site, path="/games/", gzip=True, headers={"Cache-Control": "no-store"})
    player = install(browser, server)
    rows = player.state["rows"]
    assert sum("wasm" in request.path for request in server.log) == 1
    if is_chromium(browser):
        assert browser.execute_cdp_cmd("Page.getAppManifest", {})["errors"] == []
        problems = browser.execute_cdp_cmd("Page.getInstallabilityErrors", {})
        assert problems["installabilityErrors"] == []
    server.stop()

    # Not a reload, which Firefox's driver forces past the service worker.
    player.visit(f"{server.url}?from=home-screen").wait_ready()
    assert player.state["rows"] == rows
    use_every_part(Player(browser).visit(f"{server.url}embed.html?level=hard").wait_ready())


def test_an_update_is_whole_or_nothing_and_spares_the_game(browser, host, site, next_site):
    server = host(site)
    player = install(browser, server)
    wait_for_snapshot(player)
    rows = player.state["rows"]
    old_script = next(site.glob("assets/home-*.js")).name

    server.folder, server.files = next_site, {"assets/home-*.js": "half uploaded"}
    server.log.clear()
    assert browser.execute_script(UPDATE) == "redundant"
    player.reload()
    assert next_version_parts(player) == set()

    script = (next_site / "service-worker.js").read_text(encoding="utf-8")
    server.files = {"service-worker.js": TELL_OF_SKIP_WAITING + script}
    take_update(player, server)
    assert "skip-waiting" in [request.path for request in server.log]
    assert not any("wasm" in request.path for request in server.log)
    server.stop()
    assert next_version_parts(player) == set()
    assert fetch_status(browser, f"assets/{old_script}") == 200

    assert next_version_parts(player.reload()) == {"page", "script"}
    assert player.state["rows"] == rows
    player.until(lambda: len(cache_names(browser)) == 1)


def test_it_leaves_other_apps_on_the_origin_alone(browser, host, site):
    server = host(site, files={"other/index.html": "<title>Other</title>"})
    browser.get(f"{server.url}other/index.html")
    others = {"photos", f"minesweeper {server.url}copy/ 1234"}
    own_older = f"minesweeper {server.url} 1234"
    for name in [*others, own_older]:
        browser.execute_script("return caches.open(arguments[0]).then(() => {})", name)

    player = install(browser, server)
    player.reload()
    player.until(lambda: own_older not in cache_names(browser))
    assert others < set(cache_names(browser))

    assert fetch_status(browser, "other/index.html") == 200
    server.files = {"other/index.html": Fault.MISSING}
    assert fetch_status(browser, "other/index.html") == 404


def test_the_next_visit_repairs_what_another_app_has_cleared(browser, host, site):
    server = host(site)
    player = install(browser, server)
    wait_for_snapshot(player)
    stored = """const name = (await caches.keys()).find((it) => it.startsWith("minesweeper "));
      return name ? (await (await caches.open(name)).keys()).length : 0"""
    files = player.run(stored)
    player.run("for (const name of await caches.keys()) await caches.delete(name)")
    player.reload().until(lambda: player.run(stored) >= files)
    server.stop()
    assert player.reload().state["status"] == "playing"


def test_retry_mends_a_damaged_stored_file(browser, host, site):
    before_each_page(browser, "navigator.storage.estimate = async () => ({ quota: 0 })")
    player = install(browser, host(site))  # with no room for a snapshot, the files are needed
    rows = player.state["rows"]
    damage = """
      return caches.keys()
        .then((names) => caches.open(names.find((name) => name.startsWith("minesweeper "))))
        .then((cache) => cache.put(arguments[0], new Response("damaged")));
    """
    browser.execute_script(damage, f"assets/{next(site.glob('assets/engine-*')).name}")
    browser.refresh()
    player.wait_for_text("damaged")

    player.press("retry-start")
    player.wait_for(rows=rows)


@pytest.mark.core
def test_the_single_file_plays_alone_from_disk(browser, site, tmp_path):
    file = tmp_path / "my game.html"
    shutil.copy(site / "minesweeper-offline.html", file)
    player = Player(browser).visit(file.as_uri()).wait_ready()
    use_every_part(player)

    site_only = browser.find_elements("css selector", "[data-site-only]")
    assert {element.is_displayed() for element in site_only} == {False}
    if is_chromium(browser):
        assert player.console_errors() == []  # a request for another file would be one


def test_python_starts_though_a_takeover_loses_the_request_for_its_script(browser, host, site):
    # A real takeover must fall within a few milliseconds. This is what Chromium then does.
    loses = """addEventListener("fetch", (event) => {
      if (event.request.destination === "worker") event.respondWith(Response.error());
    });"""
    script = loses + (site / "service-worker.js").read_text(encoding="utf-8")
    headers = {"Cache-Control": "no-store", "Vary": "Accept, Origin, User-Agent"}
    server = host(site, path="/games (new)/", headers=headers, files={"service-worker.js": script})
    rows = install(browser, server).rows
    server.stop()
    assert Player(browser).visit(server.url).wait_ready().rows == rows
