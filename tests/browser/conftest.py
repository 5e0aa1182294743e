"""A player at the site, on a phone, or in someone else's page."""

import itertools

import pytest

from support import browsers
from support.games import emulate
from support.hosting import STRICT_CSP, Host
from support.player import Player
from support.visits import FORGET_THE_PLAYER, wait_for_snapshot, wait_until_stored

_HOME = {
    "headers": {"Content-Security-Policy": STRICT_CSP},
    "files": {
        "blank.html": "<!doctype html><title>Blank</title><link rel=icon href=icons/icon.svg>"
    },
}


@pytest.fixture(scope="session")
def _known_hosts(_driver, site):
    """Hosts whose snapshot the browser has, which spares each test seconds.

    Two take turns, so that what a closing tab saves cannot land in the next test.
    """
    hosts = [Host(site, **_HOME) for _ in range(2)]
    for server in hosts:
        player = Player(_driver).visit(server.url).wait_ready()
        wait_until_stored(player)
        wait_for_snapshot(player)
    browsers.reset(_driver)
    yield itertools.cycle(hosts)
    for server in hosts:
        server.stop()


@pytest.fixture
def home(request, browser, host, site):
    """The site under its strict policy, with a blank page from which to reach its storage.

    Python starts from its snapshot, unless the test is marked `first_visit`.
    """
    if request.node.get_closest_marker("first_visit") or browser.name != "chrome":
        return host(site, **_HOME)
    server = next(request.getfixturevalue("_known_hosts"))
    Player(browser).visit(server.url + "blank.html").run(FORGET_THE_PLAYER)
    return server


@pytest.fixture
def player(browser, home):
    """At the site's own page, with Python up. The test fails if the console shows an error."""
    player = Player(browser).visit(home.url).wait_ready()
    yield player
    if browser.name == "chrome":
        assert player.console_errors() == []


@pytest.fixture
def phone(player):
    emulate(player.browser, 390, 760)
    player.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    return player


@pytest.fixture
def guest(browser, host, site, tmp_path):
    """`guest(body)` opens a host page, in which GAME/ stands for the game's address."""

    def open_page(body, script=True, **options):
        module = '<script type="module" src="GAME/minesweeper.js"></script>' if script else ""
        page = f'<!doctype html><title>Host</title><link rel="icon" href="data:,">{module}{body}'
        files = {"index.html": page.replace("GAME/", open_page.game.url)}
        browser.get(host(tmp_path, files=files, **options).url)
        return Player(browser)

    open_page.game = host(site, path="/games/mines/")
    return open_page
