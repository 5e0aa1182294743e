"""The site's wheel is the whole package, for micropip and for pip."""

import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes

from minesweeper import BEGINNER, bench
from minesweeper.site import downloads
from support.toolbox import ROOT

WHEEL = "minesweeper_pyodide-1.0.0-py3-none-any.whl"

# As a notebook of JupyterLite does: in a worker, on another origin than the site's.
STOCK_WORKER = """
  import { loadPyodide } from "./pyodide.mjs";
  onmessage = async ({ data: [micropip, code] }) => {
    const pyodide = await loadPyodide();
    await pyodide.loadPackage(new URL(micropip, location).href);
    postMessage(await pyodide.runPythonAsync(code).catch(String));
  };
"""


def test_stock_pyodide_installs_it_by_its_address_and_benches_as_here(
    browser, host, site, tmp_path
):
    stock = downloads.unpack(downloads.PYODIDE, tmp_path)
    shutil.copy(downloads.fetch(downloads.MICROPIP), stock)
    browser.get(host(stock, files={"index.html": "<title>Stock</title>", "w.js": STOCK_WORKER}).url)
    code = f"""
import micropip
await micropip.install("{host(site).url}{WHEEL}")
from minesweeper import BEGINNER, bench
bench(settings=BEGINNER, games=50)._repr_html_()
"""
    script = """const worker = new Worker("w.js", { type: "module" });
      worker.postMessage([...arguments]);
      return new Promise((go) => (worker.onmessage = ({ data }) => go(data)));"""
    shown = browser.execute_script(script, downloads.MICROPIP.file_name, code)
    assert shown == bench(settings=BEGINNER, games=50)._repr_html_()


def test_it_holds_what_the_ordinary_build_of_the_package_does(site, tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--wheel-dir", tmp_path, ROOT], check=True)

    def contents(path):
        with zipfile.ZipFile(path) as wheel:
            files = {name: wheel.read(name) for name in wheel.namelist()}
        info = {name.split("/")[-1]: it for name, it in files.items() if ".dist-info/" in name}
        metadata = message_from_bytes(info["METADATA"])
        fields = ("Version", "Requires-Python", "Requires-Dist", "Provides-Extra")
        package = {name: data for name, data in files.items() if name.startswith("minesweeper/")}
        return package, info["entry_points.txt"], [metadata.get_all(name) for name in fields]

    assert contents(site / WHEEL) == contents(tmp_path / WHEEL)
