"""Steps that the hosting and offline tests share."""

from .games import CORNERS
from .player import Player

# Keeps each worker of the page in `workers`, and the order that it was given in `orders`.
RECORD_WORKERS = """
  const workers = [], orders = [];
  Worker = class extends Worker {
    constructor(...options) {
      workers.push(super(...options));
    }
    postMessage(message, ...others) {
      if (message.kind && message.kind !== "piece") orders.push(message.kind);
      super.postMessage(message, ...others);
    }
  };
"""

# A second passes in 20 ms for whatever watches a download, until `isQuick` is set to false.
QUICK_WATCHDOGS = """
  var isQuick = true;
  const every = setInterval;
  setInterval = (tick, ms) => every(tick, isQuick ? ms / 50 : ms);
"""

# The state that the host's version of the service worker is in, once it has tried to install.
UPDATE = """
  return navigator.serviceWorker.ready.then(async (registration) => {
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state === "installing") {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
"""

FORGET_THE_PLAYER = """
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
  }"""


def start_game(browser, url):
    player = Player(browser).visit(url).wait_ready()
    make_first_move(player)
    return player


def make_first_move(player):
    player.click(4, 4)
    player.until(lambda: player.state["rows"][4][4] != "#")


def wait_until_stored(player):
    """Wait for the service worker to hold the site and to control the page."""
    state = "return navigator.serviceWorker.controller?.state"
    player.until(lambda: player.run(state) == "activated")


def take_update(player, server):
    """Wait for the service worker of the site that `server` has now to control the open page.

    Now and then Chromium holds an update back until the next load, and that load then hangs if a
    driver is attached. So Chromium is asked again, until the update has taken over with no load.
    """
    page = (server.folder / "index.html").read_text(encoding="utf-8")

    def has_taken_over():
        state = player.browser.execute_script(UPDATE)
        if state == "installed":
            player.browser.execute_cdp_cmd("ServiceWorker.enable", {})
            player.browser.execute_cdp_cmd("ServiceWorker.skipWaiting", {"scopeURL": server.url})
        return state == "activated" and player.run("return (await fetch('./')).text()") == page

    player.until(has_taken_over)


def next_version_parts(player):
    """Which parts of the open page come from the `next_site` fixture."""
    names = player.run("return document.documentElement.getAttributeNames()")
    return {name.removeprefix("data-next-") for name in names if name.startswith("data-next-")}


def snapshot_size(player):
    """The bytes of the stored snapshot, or 0 if there is no whole one."""
    return player.run(
        """const name = (await caches.keys()).find((it) => it.startsWith("minesweeper-snapshot"));
        const parts = name ? await (await caches.open(name)).matchAll() : [];
        const blobs = await Promise.all(parts.map((part) => part.blob()));
        return blobs.length === 2 ? blobs[0].size + blobs[1].size : 0;"""
    )


def wait_for_snapshot(player):
    return player.until(lambda: snapshot_size(player))


def use_every_part(player):
    player.play_board(*CORNERS)
    player.click(0, 0)
    player.settle().press("replay")
    player.wait_for_text("Move 1 of 1")
    player.open("3x2x1\nHHH\n1HH")
    player.press("study-odds")
    player.wait_for_text("is safe")
    player.press("learn")
    player.press("practise-chain")
    player.wait_for_text("Find a")
