"""How long a first visit takes until Python answers, beside stock Pyodide, and what it costs."""

import math
import re
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from minesweeper.site import build, downloads
from minesweeper.site.runtime import WHEEL_FILE
from support import browsers
from support.hosting import Host

ROUNDS = 15
THROTTLED_ROUNDS = 3
SLOW_LINK = 10_000_000
TARGET_RATIO = 0.45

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
        compare({"ours": ours, "stock": make_stock_site(ours, Path(work))})
        print(f"The single file: {(ours / 'minesweeper-offline.html').stat().st_size / 1e6:.2f} MB")


def make_stock_site(ours, work):
    stock = downloads.unpack(downloads.PYODIDE, work)
    shutil.copy(downloads.fetch(downloads.MICROPIP), stock)
    shutil.copy(next(ours.glob("assets/*.whl")), stock / WHEEL_FILE)
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "worker.js").write_text(STOCK_WORKER)
    return stock


def compare(sites):
    plain = visit_in_turn(sites, 1)
    visit_in_turn(sites, 1, gzip=True)  # not counted: the host compresses each file once
    fast = visit_in_turn(sites, ROUNDS, gzip=True)
    slow = visit_in_turn(sites, THROTTLED_ROUNDS, gzip=True, bits_per_second=SLOW_LINK)

    print(f"\n{'Medians':<44}{'ours':>8}{'stock':>8}{'ratio':>8}")
    for title, visits, figure in [
        (f"Seconds on loopback (target ratio {TARGET_RATIO})", fast, "seconds"),
        ("Seconds at 10 Mbit/s", slow, "seconds"),
        ("MB until then, from a host that gzips", fast, "download_mb"),
        ("MB until then, from one that does not", plain, "download_mb"),
        ("MB that the browser grew by (Linux only)", fast, "memory_mb"),
    ]:
        ours, stock = (
            statistics.median(getattr(visit, figure) for visit in visits[name])
            for name in ("ours", "stock")
        )
        print(f"{title:<44}{ours:8.2f}{stock:8.2f}{ours / stock:8.2f}")


def visit_in_turn(sites, rounds, **options):
    """Interleaved, so that a busy spell on the machine slows both alike."""
    visits = {name: [] for name in sites}
    for _ in range(rounds):
        for name, site in sites.items():
            visits[name].append(first_visit(site, **options))
    return visits


def first_visit(site, **options):
    """In a new browser, since one that has run Pyodide keeps its compiled code."""
    host = Host(site, **options)
    with browsers.launch() as browser:
        time.sleep(1.5)  # a browser that has just opened is still busy with itself
        memory_before = memory_mb(browser.service.process.pid)
        browser.get(host.url)
        seconds = browser.execute_script(TIME_WHEN_READY)
        download = sum(request.size for request in host.log) / 1e6
        time.sleep(1)
        memory = memory_mb(browser.service.process.pid) - memory_before
    host.stop()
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
