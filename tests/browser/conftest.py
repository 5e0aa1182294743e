"""A player at the site."""

import pytest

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
