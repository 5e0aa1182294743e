"""A player at the site, on a phone, or in someone else's page."""

import pytest

from support.games import emulate
from support.hosting import STRICT_CSP
from support.player import Player


@pytest.fixture
def home(host, site):
    """The site under its strict policy, with a blank page from which to reach its storage."""
    files = {"blank.html": "<!doctype html><title>Blank</title><link rel=icon href=icons/icon.svg>"}
    return host(site, headers={"Content-Security-Policy": STRICT_CSP}, files=files)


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
