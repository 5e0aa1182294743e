"""Python in the browser: the trimmed runtime, and its worker."""

import pytest

from minesweeper.bridge import handle
from minesweeper.site.archives import xz_packed
from minesweeper.site.runtime import engine_wheel
from support.tour import tour

# Starts the built worker by hand: from the files, or from a snapshot that another worker takes.
START_WORKER = """
  const [script, paths, fromSnapshot] = arguments;
  const get = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  function start(kind, files) {
    const worker = new Worker(script, { type: "module" });
    window.send = (message) => new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.kind === "working" || resolve(data);
      worker.postMessage(message);
    });
    const ready = send({ kind });
    for (const [file, whole] of Object.entries(files)) {
      for (const bytes of [whole, null]) worker.postMessage({ kind: "piece", file, bytes });
    }
    return ready;
  }
  return Promise.all(paths.map(get)).then(async ([wasm, library, engine]) => {
    const files = { wasm, library, engine };
    if (!fromSnapshot) return start("install", files);
    return start("restore", (await start("take-snapshot", files)).snapshot);
  });
"""

# An engine that runs its request as code.
OBEDIENT_BRIDGE = b"import gc, os\nhandle = lambda request: str(eval(request))"


def start_worker(browser, server, from_snapshot=False):
    """Start the built worker by hand, and return a function that sends it a request."""
    script, *files = (
        f"assets/{next(server.folder.glob(f'assets/{pattern}')).name}"
        for pattern in ["worker-*", "pyodide-*", "library-*", "engine-*"]
    )
    server.files["index.html"] = "<!doctype html><title>Worker</title>"
    browser.get(server.url)
    assert browser.execute_script(START_WORKER, script, files, from_snapshot) == {"kind": "ready"}
    return lambda request: browser.execute_script("return send(arguments[0])", request)


@pytest.mark.core
@pytest.mark.parametrize("restored", [False, True], ids=["installed", "restored"])
def test_the_runtime_answers_every_request_as_native_python_does(browser, host, site, restored):
    send = start_worker(browser, host(site), restored)

    def in_browser(request):
        message = send(request)
        assert message["kind"] == "reply", message["text"]
        return message["text"]

    assert tour(in_browser) == tour(handle)


def test_the_worker_tells_an_exception_from_a_crash(browser, host, site):
    wheel = xz_packed(engine_wheel({"minesweeper/bridge.py": OBEDIENT_BRIDGE}))
    send = start_worker(browser, host(site, files={"assets/engine-*": wheel}))

    exception = send("1 / 0")
    assert exception["kind"] == "exception"
    assert "ZeroDivisionError" in exception["text"]
    assert send("gc.isenabled()") == {"kind": "reply", "text": "True"}
    assert send("os.abort()")["kind"] == "fatal"


def test_a_snapshot_of_a_memory_that_has_grown_is_restored(browser, host, site):
    names = ["minesweeper.bridge", "minesweeper.messages.catalogue"]
    modules = {
        "minesweeper/bridge.py": OBEDIENT_BRIDGE + b"\nballast = b'x' * 20_000_000",
        "minesweeper/__init__.py": b"class _engine: modules = %r" % names,
        "minesweeper/messages/__init__.py": b"",
        "minesweeper/messages/catalogue.py": b"english = dict",
    }
    server = host(site, files={"assets/engine-*": xz_packed(engine_wheel(modules))})
    assert start_worker(browser, server, True)("ballast.count(b'x')")["text"] == "20000000"
