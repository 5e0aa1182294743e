"""Steps that the hosting and offline tests share."""

from .player import Player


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


def next_version_parts(player):
    """Which parts of the open page come from the `next_site` fixture."""
    names = player.run("return document.documentElement.getAttributeNames()")
    return {name.removeprefix("data-next-") for name in names if name.startswith("data-next-")}
