"""A stand-in for the worker, which passes each request to the native engine.

Starting Pyodide is most of what a short browser test costs. tests/browser/test_runtime.py shows
that the two give the same answers.
"""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from minesweeper.bridge import game_cache, handle, requests

_WORKER = """
  let queue = Promise.resolve(), filesLeft = 0;
  const post = (body) => fetch("ENGINE", { method: "POST", body }).then((it) => it.json());
  const pass = (body) => queue.then(() => post(body)).then((reply) => postMessage(reply));
  onmessage = ({ data }) => {
    if (data.kind === "piece") {
      if (!data.bytes && --filesLeft === 0) queue = pass("");
      return;
    }
    postMessage({ kind: "working" });
    if (typeof data === "string") queue = pass(data);
    else if (data.kind === "install") filesLeft = 3;
    else postMessage({ kind: "ready" }); // with no snapshot
  };
"""
# A process of its own, as the worker is: the bridge's caches and its limit on a slice's work
# would otherwise reach a test that uses the engine at the same moment.
_engine = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def with_native_engine(host):
    """The service worker is left out, since it would notice that a file is not the built one."""
    host.on_post = lambda request: _engine.submit(_answer, request).result()
    host.stand_ins["assets/worker-*"] = _WORKER.replace("ENGINE", host.url + "engine")
    host.stand_ins["service-worker.js"] = ""
    return host


def add_requests(folder):
    """Have the engine look for modules of requests in this folder too."""
    _engine.submit(_add_requests, str(folder)).result()


def _answer(request):
    if request:
        return {"kind": "reply", "text": handle(request)}
    game_cache._games.clear()
    return {"kind": "ready"}


def _add_requests(folder):
    requests.__path__.append(folder)
