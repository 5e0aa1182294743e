"""A browser at a freshly built site, for benchmarks and stress runs, which have no fixtures."""

import contextlib
import tempfile
from pathlib import Path

from minesweeper.site import build

from . import browsers
from .games import before_each_page
from .hosting import Host
from .player import Player


@contextlib.contextmanager
def player_at_new_site(script=""):
    """`script` runs before each page's own."""
    with tempfile.TemporaryDirectory() as work, browsers.launch() as browser:
        build(Path(work, "site"))
        host = Host(Path(work, "site"))
        before_each_page(browser, script)
        yield Player(browser).visit(host.url).wait_ready()
        host.stop()
