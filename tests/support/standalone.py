"""A browser at a freshly built site, for benchmarks and stress runs, which have no fixtures."""

import contextlib
import tempfile
from pathlib import Path

from minesweeper.site import build

from . import browsers
from .games import before_each_page
from .hosting import Host
from .player import Player
from .visits import wait_for_snapshot


@contextlib.contextmanager
def new_site():
    with tempfile.TemporaryDirectory() as work:
        build(Path(work, "site"))
        host = Host(Path(work, "site"))
        yield host
        host.stop()


@contextlib.contextmanager
def player_at_new_site(script="", browser_name="chromium"):
    """`script` runs before each page's own. The snapshot is taken first, which would skew times."""
    with new_site() as host, browsers.launch(browser_name) as browser:
        if script:
            before_each_page(browser, script)
        player = Player(browser).visit(host.url).wait_ready()
        wait_for_snapshot(player)
        yield player
