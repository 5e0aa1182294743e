"""How long a first visit takes until Python answers, beside stock Pyodide, and what it costs."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from minesweeper.site import build, downloads
from minesweeper.site.runtime import WHEEL_FILE
from support import browsers
from support.hosting import Host

ROUNDS = 7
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
# The browser measures a page's memory, its workers' included, only in isolation.
ISOLATED = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
MEMORY = "return performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)"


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
    def row(title, figures, unit):
        ours, stock = figures["ours"], figures["stock"]
        print(f"{title:<36}{ours:7.2f} {unit:<2}{stock:7.2f} {unit:<2}{ours / stock:7.2f}×")

    print(f"\n{'':<36}{'ours':>7}{'stock':>10}{'ratio':>10}")
    row(f"Loopback (target {TARGET_RATIO}×)", median_seconds(sites, ROUNDS), "s")
    row("10 Mbit/s", median_seconds(sites, THROTTLED_ROUNDS, bits_per_second=SLOW_LINK), "s")
    for title, gzip in [("Download, host gzips", True), ("Download, host does not", False)]:
        sizes = {name: visit(site, gzip=gzip)[1] / 1e6 for name, site in sites.items()}
        row(title, sizes, "MB")
    memory = {name: visit(site, MEMORY, headers=ISOLATED)[0] / 1e6 for name, site in sites.items()}
    row("Memory of page and worker", memory, "MB")


def median_seconds(sites, rounds, **options):
    """Interleaved, so that a busy spell on the machine slows both alike."""
    times = {name: [] for name in sites}
    for _ in range(1 + rounds):
        for name, site in sites.items():
            times[name].append(visit(site, gzip=True, **options)[0])
    # The first round is not counted: in it, the host compresses its files.
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def visit(site, script=None, **options):
    """The seconds until ready, or what `script` then returns, and the bytes downloaded.

    Each visit has a new browser, since one that has run Pyodide keeps its compiled code.
    """
    host = Host(site, **options)
    with browsers.launch() as browser:
        time.sleep(1.5)  # a browser that has just opened is still busy with itself
        browser.get(host.url)
        result = browser.execute_script(TIME_WHEN_READY)
        if script:
            result = browser.execute_script(script)
    host.stop()
    return result, sum(request.size for request in host.log)


if __name__ == "__main__":
    main()
