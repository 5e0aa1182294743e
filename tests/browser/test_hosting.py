"""The site on good hosts and bad ones."""

import shutil
import socket
import subprocess
import urllib.request
from collections import Counter
from fnmatch import fnmatch

import pytest

from minesweeper.site.archives import read_folder
from support.browsers import is_chromium
from support.games import before_each_page, box, emulate
from support.hosting import STRICT_CSP, Fault
from support.player import Player
from support.toolbox import ROOT
from support.visits import (
    RECORD_WORKERS,
    make_first_move,
    next_version_parts,
    start_game,
    wait_until_stored,
)

WASM = "assets/pyodide-*"
WORKER = "assets/worker-*"
RUNTIME = [WASM, WORKER, "assets/library-*", "assets/engine-*"]
NGINX_TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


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
        types=dict.fromkeys(["*.wasm*", "*.mjs", "*.bin"], "text/plain"),
    )
    player = start_game(browser, server.url)
    assert [request for request in server.log if request.status >= 400] == []
    if is_chromium(browser):
        assert player.console_errors() == []  # a request to another origin would be one


@pytest.mark.parametrize(("gzip", "limit"), [(True, 4_100_000), (False, 5_300_000)])
def test_a_first_visit_is_small_and_downloads_nothing_twice(browser, host, site, gzip, limit):
    server = host(site, gzip=gzip)
    player = start_game(browser, server.url)
    wait_until_stored(player)

    downloads = Counter(request.path for request in server.log if request.status == 200)
    assert [path for path, times in downloads.items() if times > 1] == []
    assert "minesweeper-offline.html" not in downloads
    assert sum(request.size for request in server.log) <= limit


def test_the_covered_board_is_painted_before_python_arrives(browser, host, site):
    browser.get(host(site, files=dict.fromkeys(RUNTIME, Fault.STALLED)).url)
    assert Player(browser).find("[role=gridcell]").is_displayed()


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        pytest.param(
            WASM,
            Fault.MISSING,
            "is missing (HTTP 404)",
            marks=[pytest.mark.core, pytest.mark.pyodide],
        ),
        (WASM, Fault.CUT_SHORT, "the connection was lost"),
        (WASM, Fault.BUSY, "the site is not answering"),
        (WASM, "<!doctype html>A page in answer to every path", "cut short or damaged"),
        (WORKER, Fault.MISSING, "script is missing or blocked"),
    ],
    ids=[
        "wasm missing",
        "wasm cut short",
        "503",
        "a page for the wasm",
        "worker missing",
    ],
)
def test_a_bad_file_gives_its_cause_and_retry_gets_past_the_cache(
    browser, game_host, file, fault, cause
):
    server = game_host(files={file: fault}, headers=CACHE_FOR_A_DAY)
    player = visit_and_fail(browser, server.url, cause)

    server.files = {}
    player.press("retry-start")
    make_first_move(player)


@pytest.mark.parametrize("pattern", [WASM, "assets/library-*", "assets/engine-*"])
def test_a_damaged_file_is_told_in_plain_words_with_retry_in_view(browser, host, site, pattern):
    data = bytearray(next(site.glob(pattern)).read_bytes())
    data[len(data) // 2] ^= 0xFF
    emulate(browser, 360, 480)
    url = host(site, files={pattern: bytes(data)}).url + "embed.html?level=expert"
    player = visit_and_fail(browser, url, "a part of it did not arrive")
    assert player.text(".notice small") == "The worker failed. A downloaded file is damaged."
    assert box(player, "[data-action=retry-start]")["bottom"] <= 480


def test_retry_in_one_element_starts_them_all(browser, guest):
    guest.game.files[WASM] = Fault.MISSING
    first = guest("<minesweeper-game></minesweeper-game><minesweeper-game id=b></minesweeper-game>")
    second = Player(browser, "#b")
    second.wait_for_text("could not start")
    guest.game.files.clear()
    first.press("retry-start")
    second.wait_ready()


def test_it_is_stored_whatever_git_did_to_line_ends_and_the_host_labels_as_gzip(
    browser, host, site
):
    texts = {name: data for name, data in read_folder(site).items() if b"\0" not in data}
    files = {name: data.replace(b"\n", b"\r\n") for name, data in texts.items()}
    wait_until_stored(start_game(browser, host(site, files=files, labels_gzip=True).url))


def test_a_page_without_its_script_says_what_may_be_wrong(browser, game_host, site):
    def visit(url):
        player = Player(browser).visit(url)
        # It waits a few seconds for the script, which may be on its way.
        player.run("for (const it of document.getAnimations()) it.finish()")
        assert "served as JavaScript" in browser.find_element("tag name", "main").text
        return player

    visit(game_host(types={"*.js": "text/plain"}).url + "embed.html")
    player = visit((site / "index.html").as_uri())
    browser.find_element("link text", "minesweeper-offline.html").click()
    player.cell(0, 0)

    server = game_host(files={"assets/*.js": Fault.MISSING})
    visit(server.url)
    server.files = {}
    browser.find_element("link text", "Retry").click()
    make_first_move(player.wait_ready())


def test_a_browser_that_is_too_old_is_told_so(browser, guest):
    before_each_page(browser, "delete Document.prototype.adoptedStyleSheets")
    player = guest("<minesweeper-game>")
    player.until(lambda: "Safari 16.4" in player.run("return game.innerText"))


def test_it_plays_without_what_the_oldest_browsers_lack(browser, host, site):
    before_each_page(
        browser,
        """delete Promise.withResolvers;
        CustomStateSet.prototype.add = () => { throw new SyntaxError("It must start with --") };""",
    )
    player = start_game(browser, host(site).url + "embed.html?theme=dark")
    assert player.console_errors() == []


@pytest.mark.parametrize("page", ["open", "cached"])
@pytest.mark.pyodide
def test_a_new_build_starts_under_an_embed_that_has_the_old_script(browser, guest, next_site, page):
    guest.game.headers = CACHE_FOR_A_DAY
    player = guest("<minesweeper-game loading=interaction>")
    player.cell(0, 0)
    guest.game.folder = next_site
    if page == "cached":
        player.visit(browser.current_url + "?again")
    assert next_version_parts(player) == set()
    player.run("game.ready.then(() => { window.kept = true })")
    make_first_move(player)
    assert (next_version_parts(player), player.run("return kept")) == ({"script"}, True)
    rows = player.rows
    player.menu("keys")
    player.visit(browser.current_url + "?later").wait_for(rows=rows)
    assert next_version_parts(player) == {"script"}


def test_the_documented_nginx_block_serves_the_game(browser, site, tmp_path):
    nginx = shutil.which("nginx", path="/usr/sbin") or shutil.which("nginx")
    assert nginx, "This test needs nginx, such as Debian's nginx-light."
    block = (ROOT / "docs" / "hosting.md").read_text("utf-8").split("```nginx")[1].split("```")[0]
    (tmp_path / "minesweeper").symlink_to(site)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    scratch = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in NGINX_TEMPORARY)
    (tmp_path / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{
          types {{ text/html html; text/css css; application/javascript js; }}
          access_log off; {scratch}
          server {{ listen 127.0.0.1:{port}; {block.replace("/var/www", str(tmp_path))} }}
        }}"""
    )
    command = [nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    with subprocess.Popen(command) as server:
        try:
            Player(browser).until((tmp_path / "pid").exists)
            address = f"http://127.0.0.1:{port}/minesweeper"
            wait_until_stored(start_game(browser, address))
            for path, lasts in [
                ("minesweeper.js", False),
                (next(site.glob(WORKER)).relative_to(site), True),
            ]:
                asking = urllib.request.Request(
                    f"{address}/{path}", headers={"Accept-Encoding": "gzip"}
                )
                with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                    asking
                ) as answer:
                    assert answer.headers["Access-Control-Allow-Origin"] == "*"
                    assert answer.headers["Content-Encoding"] == "gzip"
                    assert ("max-age" in answer.headers["Cache-Control"]) == lasts
        finally:
            server.terminate()


def test_a_policy_that_forbids_webassembly_gives_its_cause(browser, host, site):
    policy = STRICT_CSP.replace(" 'wasm-unsafe-eval'", "")
    server = host(site, headers={"Content-Security-Policy": policy})
    visit_and_fail(browser, server.url, "Content Security")


def test_a_browser_without_webassembly_is_told_so(browser, host, site):
    before_each_page(browser, "delete window.WebAssembly")
    visit_and_fail(browser, host(site).url, "no WebAssembly")


@pytest.mark.parametrize("page", ["index.html", "embed.html"])
def test_a_browser_without_javascript_is_told_so(browser, host, site, page):
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    browser.get(host(site).url + page)
    notice = browser.find_element("css selector", "noscript > *")
    assert "JavaScript" in notice.get_property("innerText")
    assert notice.rect["height"] > 0


def test_the_game_goes_on_when_its_worker_is_ended(browser, host, site):
    before_each_page(browser, RECORD_WORKERS)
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


def test_a_deploy_over_cached_files_is_never_a_mix(browser, game_host, next_site):
    server = game_host(headers=CACHE_FOR_A_DAY)
    player = start_game(browser, server.url)
    rows = player.state["rows"]
    server.folder = next_site

    browser.get("about:blank")
    player.visit(server.url).wait_ready()
    assert next_version_parts(player) == set()

    player.reload()
    assert next_version_parts(player) == {"page", "script"}
    assert player.state["rows"] == rows
