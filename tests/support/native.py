"""A stand-in for the worker, which passes each request to this process's own engine.

Starting Pyodide is most of what a short browser test costs. tests/browser/test_runtime.py shows
that the two give the same answers.
"""

import threading

from minesweeper.bridge import game_cache, handle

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
_lock = threading.Lock()


def with_native_engine(host):
    """The service worker is left out, since it would notice that a file is not the built one."""
    host.on_post = _answer
    host.stand_ins["assets/worker-*"] = _WORKER.replace("ENGINE", host.url + "engine")
    host.stand_ins["service-worker.js"] = ""
    return host


def _answer(request):
    with _lock:
        if request:
            return {"kind": "reply", "text": handle(request)}
        game_cache._games.clear()
        return {"kind": "ready"}
