"""The fixtures that tests share: a built site, hosts for it, and a browser."""

import os
import pickle
import shutil
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from unittest import mock

import pytest
from filelock import FileLock

from minesweeper.site import build, build_package, builder, generated
from minesweeper.site.ingredients import WEB, prepare
from minesweeper.site.words import CATALOGUES, word_modules
from support import browsers
from support.guide import MODE_FILES
from support.hosting import Host
from support.toolbox import BROWSERS


def pytest_addoption(parser):
    parser.addoption(
        "--browser",
        choices=BROWSERS,
        default="chromium",
        help="All but Chromium run only the tests marked `core`",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("browser") != "chromium":
        others = [item for item in items if not item.get_closest_marker("core")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item.get_closest_marker("core")]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built site. It is shared, so change a copy or use a host's `files`."""
    return _build_once(tmp_path_factory, "site", build)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A later version of the site, whose page and script each set `data-next-…` on <html>.

    It has the guide's mode. Its worker differs too, so the earlier version cannot start there.
    """
    root = tmp_path_factory.mktemp("next")
    web = shutil.copytree(WEB, root / "web")
    catalogues = shutil.copytree(CATALOGUES, root / "minesweeper" / "messages")
    for name, code in MODE_FILES.items():
        path = root / name
        if path.exists():  # the catalogue, which gains these lines
            code = path.read_text(encoding="utf-8").replace("{", "{" + code, 1)
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_text(code, encoding="utf-8")
    page = (web / "index.html").read_text(encoding="utf-8")
    (web / "index.html").write_text(page.replace("<html", "<html data-next-page"), encoding="utf-8")
    with (web / "minesweeper.js").open("a") as script:
        script.write('document.documentElement.toggleAttribute("data-next-script", true);')
    with (web / "python" / "worker.js").open("a") as script:
        script.write("self.isNext = true;")
    with mock.patch.object(generated, "word_modules", return_value=word_modules(catalogues)):
        return _build_once(tmp_path_factory, "next-site", lambda out: build(out, web=web))


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """The folder of the npm package."""
    address = "https://example.org/mines/"
    return _build_once(tmp_path_factory, "package", lambda out: build_package(out, url=address))


def _build_once(tmp_path_factory, name, make):
    """All builds of a run share one Python runtime, which is most of a build's work."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    kept = run_folder / "ingredients.pickle"

    def prepare_once(web, work):
        if not kept.exists():
            (run_folder / "tools").mkdir()
            kept.write_bytes(pickle.dumps(prepare(web, run_folder / "tools")))
        return replace(pickle.loads(kept.read_bytes()), web=web, work=work)

    with FileLock(run_folder / "build.lock"), mock.patch.object(builder, "prepare", prepare_once):
        if not (run_folder / name).exists():
            make(run_folder / name)
    return run_folder / name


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
def _drivers(request):
    """`_drivers(shell)` starts each kind of browser when it is first wanted."""
    name = request.config.getoption("browser")
    with ExitStack() as stack:
        yield cache(
            lambda shell: stack.enter_context(browsers.launch(name, brief_pages=True, shell=shell))
        )


@pytest.fixture
def browser(request, _drivers):
    """A Selenium driver with one new tab."""
    is_chromium = request.config.getoption("browser") == "chromium"
    driver = _drivers(is_chromium and not request.node.get_closest_marker("whole_browser"))
    yield driver
    browsers.reset(driver)
