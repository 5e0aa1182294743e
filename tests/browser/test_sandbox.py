"""A bot may be a stranger's. It reaches neither the network nor the player's data."""

import json

import pytest

from support.hosting import STRICT_CSP
from support.toolbox import ROOT
from support.workshop import WORKSHOP_CSP, Author

WORKER = "assets/workshop-worker-*.js"

# All that a bot could try if it had the whole of its worker. TARGET is a server of the test's own.
PROBE = """
  const ended = (it) => new Promise((go, stop) => {
    it.onopen = it.onmessage = it.onsuccess = go;
    it.onerror = stop;
  });
  const inner = `fetch("TARGET/inner").then(() => postMessage(1), reportError)`;
  const ways = {
    fetch: () => fetch("TARGET/fetch", { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", "TARGET/request", false);
      request.send();
    },
    script: () => importScripts("TARGET/script.js"),
    module: () => import("TARGET/module.js"),
    socket: () => ended(new WebSocket("TARGET/socket".replace("http", "ws"))),
    events: () => ended(new EventSource("TARGET/events")),
    inner: () => ended(new Worker(`data:text/javascript,${encodeURIComponent(inner)}`)),
    database: () => ended(indexedDB.open("minesweeper:ledger")),
    // WebKit gives a worker without an origin caches of its own, which are empty.
    caches: async () => (await caches.has("the player's")) || Promise.reject(),
  };
  const tried = Promise.allSettled(Object.values(ways).map(async (way) => way())).then((all) =>
    Object.keys(ways).filter((_, at) => all[at].status === "fulfilled"));
"""
AS_THE_SANDBOXED_WORKER = """
  onmessage = ({ ports: [port] }) => {
    port.onmessage = async () => port.postMessage({ text: `Open: ${JSON.stringify(await tried)}` });
    port.postMessage({ kind: "guarded" });
  };
"""
# Gives each run these messages in place of a bot's.
LIAR = """
  onmessage = ({ ports: [port] }) => {
    port.postMessage({ kind: "guarded" });
    port.onmessage = answer;
  };
  const answer = ({ data, target: port }) => {
    if (data.file === "engine" && !data.bytes) port.postMessage({ kind: "snapshot" });
    if (data.kind === "snapshot") port.postMessage({ kind: "ready" });
    if (data.kind) return;
    const { times = 1, message } = JSON.parse(JSON.parse(data).source);
    for (let i = 0; i < times; i++) port.postMessage(message);
  };
"""


@pytest.mark.core
def test_the_worker_has_no_way_out_though_an_ordinary_one_has(browser, host, site, tmp_path):
    target = host(tmp_path, files={"*": "/**/"})
    probe = PROBE.replace("TARGET/", target.url)
    files = {WORKER: probe + AS_THE_SANDBOXED_WORKER, "plain.js": probe + "tried.then(postMessage)"}
    server = host(site, files=files)
    author = Author(browser).visit(f"{server.url}licenses.txt")
    author.run("await caches.open(args[0])", "the player's")
    author.visit(f"{server.url}bots.html").wait_for_text("Open: [")
    assert author.text(".trouble small") == "Open: []"
    assert target.log == []

    reached = author.run(
        "return new Promise((go) => { new Worker('plain.js').onmessage = (it) => go(it.data); })"
    )
    assert {"fetch", "request", "script", "database", "caches"} <= set(reached)
    assert {"fetch", "request", "script.js", "socket", "events"} <= {it.path for it in target.log}


@pytest.mark.core
def test_a_real_bot_plays_and_cannot_reach_a_server(browser, host, site, tmp_path):
    target = host(tmp_path, files={"*": "secret"})
    server = host(site, headers={"Content-Security-Policy": WORKSHOP_CSP})
    author = Author(browser).visit(f"{server.url}bots.html").wait_ready()
    author.choose("games", 20)
    ways = [
        "urllib.request.urlopen(URL)",
        "pyodide.http.open_url(URL)",
        "pyodide.code.run_js('fetch')",
    ]
    tries = "".join(
        f"try: print('reached', {way})\nexcept Exception: print('refused')\n" for way in ways
    )
    imports = f"import pyodide.code, pyodide.http, urllib.request\nURL = '{target.url}'\n"
    said = author.result_of(f"{imports}{tries}from minesweeper import hint as play")
    assert "of 20 games" in said
    assert (author.text(".printed").split(), target.log) == (["refused"] * 3, [])


@pytest.mark.core
def test_under_the_strictest_policy_it_refuses_and_says_what_to_allow(browser, host, site):
    server = host(site, headers={"Content-Security-Policy": STRICT_CSP})
    author = Author(browser).visit(f"{server.url}bots.html").wait_ready()
    author.press("run")
    author.wait_for_text("must allow data: in script-src and worker-src")
    assert [it.path for it in server.log if "wasm" in it.path] == []
    assert WORKSHOP_CSP in " ".join((ROOT / "docs" / "hosting.md").read_text("utf-8").split())


def test_a_worker_that_is_not_shut_in_takes_no_code(browser, host, site):
    (page,) = site.glob("assets/workshop-bots-*.js")
    without_policy = page.read_text("utf-8").replace("http-equiv", "name")
    server = host(site, files={f"assets/{page.name}": without_policy})
    Author(browser).visit(f"{server.url}bots.html").wait_for_text("Bots cannot run here")


def test_what_is_no_report_ends_the_run_and_so_does_a_flood(browser, host, site):
    author = Author(browser).visit(f"{host(site, files={WORKER: LIAR}).url}bots.html").wait_ready()

    def told(report, times=1):
        return author.result_of(json.dumps({"message": json.dumps(report), "times": times}))

    assert "could not be run" in told({"kind": "done"})
    finish = {"seed": 1, "kind": "forced", "link": "javascript:alert(1)"}
    for report in [
        {"kind": "constructor"},
        {"kind": "print", "text": {"type": "img", "props": {}}},
        {"kind": "ended", "finish": finish},
        {"kind": "board", "rows": ["#"] * 1000, "moves": []},
    ]:
        assert "broke its Python" in told(report)
    assert "broke its Python" in told({"kind": "playing"}, times=100_000)
