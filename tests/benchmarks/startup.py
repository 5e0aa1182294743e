"""How long a first and a return visit take until Python answers, and what they cost."""

import lzma
import math
import re
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from minesweeper.site import archives, build, downloads
from minesweeper.site.runtime import WHEEL_FILE
from support import browsers
from support.hosting import Host
from support.player import Player
from support.visits import wait_for_snapshot, wait_until_stored

ROUNDS = 15
THROTTLED_ROUNDS = 5
SETTLING_SECONDS = 1.5  # a browser that has just opened is still busy with itself
SLOW_LINK = 10_000_000
CACHE_FOR_A_DAY = {"Cache-Control": "max-age=86400"}

# The usual way to run a wheel in Pyodide, with the same interpreter and the same wheel as ours.
STOCK_PAGE = """<!doctype html><title>Stock</title><script>
  const worker = new Worker("worker.js", { type: "module" });
  var ready = new Promise((resolve) => (worker.onmessage = resolve));
</script>"""
STOCK_WORKER = f"""
  import {{ loadPyodide }} from "./pyodide.mjs";
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL("{downloads.MICROPIP.file_name}", location).href);
  await pyodide.pyimport("micropip").install(new URL("{WHEEL_FILE}", location).href);
  postMessage(pyodide.pyimport("minesweeper.bridge").handle("{{}}"));
"""

TIME_WHEN_READY = """
  const { ready } = document.querySelector("minesweeper-game") ?? window;
  return ready.then(() => performance.now() / 1000);
"""


class Visit(NamedTuple):
    seconds: float
    download_mb: float
    memory_mb: float


def main():
    with tempfile.TemporaryDirectory() as work:
        ours = Path(work, "ours")
        build(ours)
        sites = {"ours": ours, "stock": make_stock_site(ours, Path(work))}
        compare(sites)
        compare_returns(sites, Path(work))
        print(f"The single file: {(ours / 'minesweeper-offline.html').stat().st_size / 1e6:.2f} MB")


def make_stock_site(ours, work):
    stock = downloads.unpack(downloads.PYODIDE, work)
    shutil.copy(downloads.fetch(downloads.MICROPIP), stock)
    wheel = stock / WHEEL_FILE
    wheel.write_bytes(lzma.decompress(next(ours.glob("assets/engine-*")).read_bytes()))
    wheel.write_bytes(archives.deflated(archives.read_zip(wheel)))
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    return stock


def compare(sites):
    plain = visit_in_turn(sites, 1)
    visit_in_turn(sites, 1, gzip=True)  # not counted: the host compresses each file once
    fast = visit_in_turn(sites, ROUNDS, gzip=True)
    slow = visit_in_turn(sites, THROTTLED_ROUNDS, gzip=True, bits_per_second=SLOW_LINK)

    print(f"\n{'Medians':<48}{'ours':>8}{'stock':>8}{'ratio':>8}")
    for title, visits, figure in [
        ("Seconds on loopback", fast, "seconds"),
        ("Seconds at 10 Mbit/s", slow, "seconds"),
        ("MB until then, from a host that gzips", fast, "download_mb"),
        ("MB until then, from one that does not", plain, "download_mb"),
        ("MB that the browser grew by (Linux only)", fast, "memory_mb"),
    ]:
        ours, stock = (
            statistics.median(getattr(one, figure) for one in visits[name])
            for name in ("ours", "stock")
        )
        print(f"{title:<48}{ours:8.2f}{stock:8.2f}{ours / stock:8.2f}")


def compare_returns(sites, work):
    hosts = {name: Host(site, gzip=True, headers=CACHE_FOR_A_DAY) for name, site in sites.items()}
    for name, host in hosts.items():
        with browsers.launch(profile=work / f"{name}-profile") as browser:
            player = Player(browser).visit(host.url)
            browser.execute_script(TIME_WHEN_READY)
            if name == "ours":
                wait_until_stored(player)
                print(f"\nThe snapshot: {wait_for_snapshot(player) / 1e6:.1f} MB")

    cold, warm = ({name: [] for name in sites} for _ in range(2))
    for _ in range(ROUNDS):
        for name, host in hosts.items():
            with browsers.launch(profile=work / f"{name}-profile") as browser:
                for times in (cold, warm):
                    times[name].append(time_in_new_tab(browser, host))
    for host in hosts.values():
        host.stop()

    for when, times in [("just opened", cold), ("still open", warm)]:
        ours, stock = (statistics.median(times[name]) for name in ("ours", "stock"))
        title = f"Seconds for a return, in a browser {when}"
        print(f"{title:<48}{ours:8.2f}{stock:8.2f}{ours / stock:8.2f}")


def time_in_new_tab(browser, host):
    browsers.reset(browser)
    time.sleep(SETTLING_SECONDS)
    browser.get(host.url)
    return browser.execute_script(TIME_WHEN_READY)


def visit_in_turn(sites, rounds, **options):
    """Interleaved, so that a busy spell on the machine slows both alike."""
    visits = {name: [] for name in sites}
    for _ in range(rounds):
        for name, site in sites.items():
            host = Host(site, **options)
            visits[name].append(visit(host))
            host.stop()
    return visits


def visit(host):
    """In a new browser, since one that has run Pyodide keeps its compiled code."""
    with browsers.launch() as browser:
        time.sleep(SETTLING_SECONDS)
        memory_before = memory_mb(browser.service.process.pid)
        browser.get(host.url)
        seconds = browser.execute_script(TIME_WHEN_READY)
        download = sum(request.size for request in host.log) / 1e6
        time.sleep(1)
        memory = memory_mb(browser.service.process.pid) - memory_before
    return Visit(seconds, download, memory)


def memory_mb(pid):
    """The memory that a process and its descendants use, less what is mapped from files."""
    if sys.platform != "linux":
        return math.nan
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:  # it has just ended
        return 0
    own = sum(map(int, re.findall(r"RssAnon:\s*(\d+) kB", status))) * 1024 / 1e6
    return own + sum(map(memory_mb, " ".join(lists).split()))


if __name__ == "__main__":
    main()
