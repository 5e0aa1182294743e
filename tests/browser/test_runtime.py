"""Python in the browser: the trimmed runtime, and the client that keeps its worker alive."""

import json

import pytest
from support.tour import tour

from minesweeper.bridge import handle
from minesweeper.site.builder import WEB

BLANK = "<!doctype html><title>Test</title>"

START_WORKER = """
  const [script, paths] = arguments;
  const worker = new Worker(script, { type: "module" });
  window.send = (message) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.kind === "working" || resolve(data);
    worker.postMessage(message);
  });
  const get = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  return Promise.all(paths.map(get))
    .then(([wasm, library, engine]) => send({ wasm, library, engine }));
"""

# The real client, with workers that say only what the test tells them to, and a hand-wound timer.
CLIENT_PAGE = """<!doctype html><title>Client</title>
<script type="importmap">{ "imports": { "#delivery": "./delivery.js" } }</script>
<script>
  const timers = new Set();
  setInterval = (tick) => (timers.add(tick), tick);
  clearInterval = (tick) => timers.delete(tick);
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const workers = [];

  async function pass(seconds) {
    while (seconds--) for (const tick of [...timers]) tick();
    await settle();
  }
  async function say(kind, text) {
    await settle();
    workers.at(-1).onmessage({ data: { kind, text } });
    await settle();
  }
  const outcome = (promise) => promise.catch((error) => error.message);
</script>"""
DELIVERY = """
  export const loadFiles = async () => ({});
  export function spawnWorker() {
    const requests = [];
    const postMessage = (message) => typeof message === "string" && requests.push(message);
    workers.push({ requests, postMessage, terminate() {} });
    return workers.at(-1);
  }
"""


@pytest.mark.core
def test_the_trimmed_runtime_answers_every_request_as_native_python_does(browser, host, site):
    script, *files = (
        f"assets/{next(site.glob(f'assets/{stem}-*{ending}')).name}"
        for stem, ending in [("worker", ""), ("pyodide", ""), ("library", ""), ("engine", ".whl")]
    )
    browser.get(host(site, files={"index.html": BLANK}).url)
    assert browser.execute_script(START_WORKER, script, files) == {"kind": "ready"}

    def in_browser(request):
        message = browser.execute_script("return send(arguments[0])", request)
        assert message["kind"] == "reply", message["text"]
        return message["text"]

    assert tour(in_browser) == tour(handle)


@pytest.fixture
def client(browser, host):
    """Runs the body of an async function in CLIENT_PAGE, with `python` imported."""
    browser.get(host(WEB, files={"index.html": CLIENT_PAGE, "delivery.js": DELIVERY}).url)
    return lambda body: browser.execute_script(
        f'return import("/python/client.js").then(async ({{ python }}) => {{ {body} }})'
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
      const first = outcome(python.start());
      await settle();
      await pass(60);
      const second = python.start().then(() => "started");
      await say("ready");
      return Promise.all([first, second]);
    """)
    assert outcomes == ["The worker failed. It did not answer.", "started"]
