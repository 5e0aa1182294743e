"""Python in the browser: the trimmed runtime, and the client that keeps its worker alive."""

import json

import pytest

from minesweeper.bridge import handle
from minesweeper.site.ingredients import WEB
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

# The real client, with workers that say only what the test tells them to, and a hand-wound timer.
CLIENT_PAGE = """<!doctype html><title>Client</title>
<script type="importmap">{"imports": {"#build": "./build.js", "#downloads": "./build.js"}}</script>
<script type="text/plain" data-file="worker">0</script>
<script>
  const timers = new Set();
  setInterval = (tick) => (timers.add(tick), tick);
  clearInterval = (tick) => timers.delete(tick);
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const workers = [];
  Worker = class {
    requests = [];
    constructor() { workers.push(this) }
    postMessage(message) { if (typeof message === "string") this.requests.push(message) }
    terminate() {}
  };

  async function pass(seconds) {
    while (seconds--) for (const tick of [...timers]) tick();
    await settle();
  }
  async function say(kind, text) {
    await settle();
    // A worker is made after an import, which may take the browser a few turns.
    while (!workers.at(-1)?.onmessage) await settle();
    workers.at(-1).onmessage({ data: { kind, text } });
    await settle();
  }
  const outcome = (promise) => promise.catch((error) => error.message);
</script>"""
BUILD = (
    'export const SINGLE_FILE = true, PACKAGED = null, SITE_URL = "", WORKER = "", DOWNLOADS = {}'
)


# An engine that runs its request as code.
OBEDIENT_BRIDGE = b"import gc, os\nhandle = lambda request: str(eval(request))"


def start_worker(browser, server, from_snapshot=False):
    """Start the built worker by hand, and return a function that sends it a request."""
    script, *files = (
        f"assets/{next(server.folder.glob(f'assets/{pattern}')).name}"
        for pattern in ["worker-*", "pyodide-*", "library-*", "*.whl"]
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
    wheel = engine_wheel({"minesweeper/bridge.py": OBEDIENT_BRIDGE})
    send = start_worker(browser, host(site, files={"assets/*.whl": wheel}))

    exception = send("1 / 0")
    assert exception["kind"] == "exception"
    assert "ZeroDivisionError" in exception["text"]
    assert send("gc.isenabled()") == {"kind": "reply", "text": "True"}
    assert send("os.abort()")["kind"] == "fatal"


@pytest.fixture
def client(browser, host):
    """Runs the body of an async function in CLIENT_PAGE, with `python` imported."""
    browser.get(host(WEB, files={"index.html": CLIENT_PAGE, "build.js": BUILD}).url)
    return lambda body: browser.execute_script(
        f'return import("/python/starter.js").then(() => import("/python/client.js"))'
        f".then(async ({{ python }}) => {{ {body} }})"
    )


@pytest.mark.parametrize(
    "death",
    [
        'await say("fatal", "Out of memory")',
        'workers[0].onerror(new ErrorEvent("error"))',
        "await pass(4)",
        'await say("working"); await pass(60)',
    ],
)
def test_unanswered_requests_go_in_order_to_a_new_worker(client, death):
    replies, resent = client(f"""
      const calls = [1, 2, 3].map((n) => python.call({{ n }}));
      await say("ready");
      await say("reply", '"one"');
      {death};
      await say("ready");
      await say("reply", '"two"');
      await say("reply", '"three"');
      return [await Promise.all(calls), workers[1].requests];
    """)
    assert replies == ["one", "two", "three"]
    assert [json.loads(request) for request in resent] == [{"n": 2}, {"n": 3}]


def test_a_worker_that_is_busy_or_has_nothing_to_do_is_left_alone(client):
    workers = client("""
      python.call({});
      await say("ready");
      await say("working");
      python.call({});
      await pass(59);
      await say("reply", "1");
      await say("reply", "2");
      await pass(1000);
      return workers.length;
    """)
    assert workers == 1


def test_a_request_that_kills_every_worker_is_given_up_and_the_next_goes_on(client):
    outcomes = client("""
      const calls = [python.call({}), python.call({})].map(outcome);
      for (let i = 0; i < 3; i++) {
        await say("ready");
        await say("fatal", "Out of memory");
      }
      await say("ready");
      await say("reply", '"fine"');
      return Promise.all(calls);
    """)
    assert outcomes == ["Python keeps stopping. Out of memory", "fine"]


def test_a_python_exception_rejects_only_its_own_call(client):
    outcomes = client("""
      const calls = [python.call({}), python.call({})].map(outcome);
      await say("ready");
      await say("exception", "KeyError");
      await say("reply", '"fine"');
      return [...(await Promise.all(calls)), workers.length];
    """)
    assert outcomes == ["KeyError", "fine", 1]


def test_a_start_that_never_ends_is_rejected_and_can_be_tried_again(client):
    outcomes = client("""
      const first = outcome(python.call({}));
      while (!timers.size) await settle();
      await pass(60);
      const second = python.call({});
      while (workers.length < 2) await settle();
      await say("ready");
      await say("reply", '"started"');
      return Promise.all([first, second]);
    """)
    assert outcomes == ["The worker failed. It did not answer.", "started"]
