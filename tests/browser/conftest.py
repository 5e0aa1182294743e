"""A player at the site, on a phone, or in someone else's page."""

import pytest

from support.browsers import is_chromium
from support.games import emulate
from support.hosting import STRICT_CSP
from support.native import with_native_engine
from support.player import Player

_BLANK = "<!doctype html><title>Blank</title><link rel=icon href=icons/icon.svg>"


@pytest.fixture
def game_host(request, browser, host, site):
    """`game_host(**options)` serves the site.

    In Chromium the engine is the native one, unless the test is marked `pyodide`.
    """
    is_real = request.node.get_closest_marker("pyodide") or not is_chromium(browser)

    def start(folder=site, **options):
        server = host(folder, **options)
        return server if is_real else with_native_engine(server)

    return start


@pytest.fixture
def home(game_host):
    """The site under its strict policy, with a blank page from which to reach its storage."""
    return game_host(headers={"Content-Security-Policy": STRICT_CSP}, files={"blank.html": _BLANK})


@pytest.fixture
def player(browser, home):
    """At the site's own page, with Python up. The test fails if the console shows an error."""
    player = Player(browser).visit(home.url).wait_ready()
    yield player
    if is_chromium(browser):
        assert player.console_errors() == []


@pytest.fixture
def phone(player):
    emulate(player.browser, 390, 760)
    player.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    return player


@pytest.fixture
def guest(browser, host, game_host, tmp_path):
    """`guest(body)` opens a host page, in which GAME/ stands for the game's address."""

    def open_page(body, script=True, **options):
        module = '<script type="module" src="GAME/minesweeper.js"></script>' if script else ""
        page = f'<!doctype html><title>Host</title><link rel="icon" href="data:,">{module}{body}'
        files = {"index.html": page.replace("GAME/", open_page.game.url)}
        browser.get(host(tmp_path, files=files, **options).url)
        return Player(browser)

    open_page.game = game_host(path="/games/mines/")
    return open_page
