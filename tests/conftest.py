"""The fixtures that tests share: a built site, hosts for it, and a browser."""

import os

import pytest
from filelock import FileLock

from minesweeper.site import build
from support import browsers
from support.hosting import Host


def pytest_addoption(parser):
    parser.addoption(
        "--browser",
        choices=["chromium", "firefox", "webkit"],
        default="chromium",
        help="Firefox and WebKit run only the tests marked `core`",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("browser") != "chromium":
        others = [item for item in items if not item.get_closest_marker("core")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item.get_closest_marker("core")]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built site. It is shared, so change a copy or use a host's `files`."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    folder = run_folder / "site"
    with FileLock(run_folder / "site.lock"):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture
def host():
    """`host(folder, **options)` starts a support.hosting.Host that stops when the test ends."""
    started = []

    def start(folder, **options):
        started.append(Host(folder, **options))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture(scope="session")
def _driver(request):
    with browsers.launch(request.config.getoption("browser")) as driver:
        yield driver


@pytest.fixture
def browser(_driver):
    """A Selenium driver with one new tab."""
    yield _driver
    browsers.reset(_driver)
