"""The site on good hosts and bad ones."""

import json
from collections import Counter
from fnmatch import fnmatch

import pytest

from support.hosting import STRICT_CSP, Fault
from support.player import Player
from support.visits import make_first_move, next_version_parts, start_game, wait_until_stored

WASM = "assets/pyodide-*"
WORKER = "assets/worker-*"
RUNTIME = [WASM, WORKER, "assets/library-*", "assets/*.whl"]
CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}

RECORD_WORKERS = """
  const workers = [];
  Worker = class extends Worker {
    constructor(...options) {
      workers.push(super(...options));
    }
  };
"""


def inject(browser, script):
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})


def visit_and_fail(browser, url, cause):
    player = Player(browser).visit(url)
    player.wait_for_text(cause)
    return player


@pytest.mark.core
def test_it_plays_at_a_sub_path_under_the_strict_policy_with_wrong_types(browser, host, site):
    server = host(
        site,
        path="/a/b/",
        cors=False,
        headers={"Content-Security-Policy": STRICT_CSP, "X-Content-Type-Options": "nosniff"},
        types=dict.fromkeys(["*.wasm*", "*.mjs", "*.bin", "*.whl"], "text/plain"),
    )
    player = start_game(browser, server.url)
    assert [request for request in server.log if request.status >= 400] == []
    if browser.name == "chrome":
        assert player.console_errors() == []  # a request to another origin would be one


@pytest.mark.parametrize(("gzip", "limit"), [(True, 5_700_000), (False, 7_000_000)])
def test_a_first_visit_is_small_and_downloads_nothing_twice(browser, host, site, gzip, limit):
    server = host(site, gzip=gzip)
    player = start_game(browser, server.url)
    wait_until_stored(player)

    downloads = Counter(request.path for request in server.log if request.status == 200)
    assert [path for path, times in downloads.items() if times > 1] == []
    assert "minesweeper-offline.html" not in downloads
    assert sum(request.size for request in server.log) <= limit


def test_the_covered_board_is_painted_from_at_most_22_kb(browser, host, site):
    server = host(site, gzip=True, files=dict.fromkeys(RUNTIME, Fault.STALLED))
    browser.get(server.url)
    assert Player(browser).find("[role=gridcell]").is_displayed()

    runtime = {f"assets/{path.name}" for pattern in RUNTIME for path in site.glob(pattern)}
    needed = {
        request.path: request.size
        for request in server.log
        # No browser waits for the icons or the manifest before it paints.
        if request.path not in runtime and not request.path.startswith(("icons/", "manifest"))
    }
    assert sum(needed.values()) <= 22_000, json.dumps(needed)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        pytest.param(WASM, Fault.MISSING, "is missing (HTTP 404)", marks=pytest.mark.core),
        (WASM, Fault.CUT_SHORT, "was cut short"),
        (WASM, "<!doctype html>A page in answer to every path", "cut short or damaged"),
        (WORKER, Fault.MISSING, "script is missing or blocked"),
    ],
    ids=["wasm missing", "wasm cut short", "a page for the wasm", "worker missing"],
)
def test_a_bad_file_gives_its_cause_and_retry_gets_past_the_cache(
    browser, host, site, file, fault, cause
):
    server = host(site, files={file: fault}, headers=CACHE_FOR_A_DAY)
    player = visit_and_fail(browser, server.url, cause)

    server.files = {}
    player.press("retry-start")
    make_first_move(player)


def test_a_damaged_file_of_the_right_length_gives_its_cause(browser, host, site):
    wasm = bytearray(next(site.glob(WASM)).read_bytes())
    wasm[len(wasm) // 2] ^= 0xFF
    visit_and_fail(browser, host(site, files={WASM: bytes(wasm)}).url, "file is damaged")


def test_a_stalled_download_gives_its_cause(browser, host, site):
    inject(browser, "const every = setInterval; setInterval = (tick, ms) => every(tick, ms / 50);")
    visit_and_fail(browser, host(site, files={WASM: Fault.STALLED}).url, "download stalled")


def test_a_policy_that_forbids_webassembly_gives_its_cause(browser, host, site):
    policy = STRICT_CSP.replace(" 'wasm-unsafe-eval'", "")
    server = host(site, headers={"Content-Security-Policy": policy})
    visit_and_fail(browser, server.url, "Content Security")


def test_a_browser_without_webassembly_is_told_so(browser, host, site):
    inject(browser, "delete window.WebAssembly")
    visit_and_fail(browser, host(site).url, "no WebAssembly")


@pytest.mark.parametrize("page", ["index.html", "embed.html"])
def test_a_browser_without_javascript_is_told_so(browser, host, site, page):
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    browser.get(host(site).url + page)
    notice = browser.find_element("css selector", "noscript > *")
    assert "JavaScript" in notice.get_property("innerText")
    assert notice.rect["height"] > 0


def test_the_game_goes_on_when_its_worker_is_ended(browser, host, site):
    inject(browser, RECORD_WORKERS)
    server = host(site)
    player = start_game(browser, f"{server.url}embed.html?level=hard&seed=1")
    rows = player.state["rows"]
    y = next(y for y, row in enumerate(rows) if "#" in row)

    browser.execute_script("workers[0].terminate()")
    server.log.clear()
    player.right_click(rows[y].index("#"), y)

    rows[y] = rows[y].replace("#", "F", 1)
    player.wait_for(rows=rows)
    downloads = [request.path for request in server.log if request.status == 200]
    assert [path for path in downloads for pattern in RUNTIME if fnmatch(path, pattern)] == []


def test_a_deploy_over_cached_files_is_never_a_mix(browser, host, site, next_site):
    server = host(site, headers=CACHE_FOR_A_DAY, files={"service-worker.js": Fault.MISSING})
    player = start_game(browser, server.url)
    rows = player.state["rows"]
    server.folder = next_site

    browser.get("about:blank")
    player.visit(server.url).wait_ready()
    assert next_version_parts(player) == set()

    player.reload()
    assert next_version_parts(player) == {"page", "script"}
    assert player.state["rows"] == rows
