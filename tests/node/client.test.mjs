// The client that keeps Python's worker alive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, pass, say, turn, workers } from "./workers.mjs";

const reply = (value) => say("reply", { text: JSON.stringify(value) });
const outcome = (promise) => promise.catch((error) => error.message);

for (const [name, die] of Object.entries({
  "runs out of memory": () => say("fatal", { text: "Out of memory" }),
  "reports an error": () => workers[0].onerror({ preventDefault() {} }),
  "is silent": () => pass(4),
  "never finishes": () => say("working").then(() => pass(60)),
})) {
  test(`if a worker ${name}, the unanswered requests go in order to a new one`, async () => {
    const { python } = await newPage();
    const calls = [1, 2, 3].map((n) => python.call({ n }));
    await say("ready");
    await reply("one");
    await die();
    await say("ready", {}, 1);
    await reply("two");
    await reply("three");
    assert.deepEqual(await Promise.all(calls), ["one", "two", "three"]);
    assert.deepEqual(workers[1].requests, [{ n: 2 }, { n: 3 }]);
  });
}

test("a worker that is busy, or has nothing to do, is left alone", async () => {
  const { python } = await newPage();
  python.call({});
  await say("ready");
  await say("working");
  python.call({});
  await pass(59);
  await reply(1);
  await reply(2);
  await pass(1000);
  assert.equal(workers.length, 1);
});

test("a request that kills every worker is given up, and the next goes on", async () => {
  const { python } = await newPage();
  const calls = [python.call({}), python.call({})].map(outcome);
  for (let number = 0; number < 3; number++) {
    await say("ready", {}, number);
    await say("fatal", { text: "Out of memory" });
  }
  await say("ready", {}, 3);
  await reply("fine");
  assert.deepEqual(await Promise.all(calls), ["Python keeps stopping. Out of memory", "fine"]);
});

test("an exception in Python rejects only its own call", async () => {
  const { python } = await newPage();
  const calls = [python.call({}), python.call({})].map(outcome);
  await say("ready");
  await say("exception", { text: "KeyError" });
  await reply("fine");
  assert.deepEqual([...(await Promise.all(calls)), workers.length], ["KeyError", "fine", 1]);
});

for (const [name, begin, seconds, cause] of [
  ["whose script stalls", turn, 20, "The download stalled."],
  ["that never ends", () => say("working"), 60, "The worker failed. It did not answer."],
]) {
  test(`a start ${name} is rejected, and can be tried again`, async () => {
    const { python } = await newPage();
    let first;
    outcome(python.call({})).then((it) => (first = it));
    await begin();
    let waited = 0;
    for (; !first; waited++) await pass(1);
    const second = python.call({});
    await say("ready", {}, 1);
    await reply("started");
    assert.deepEqual([first, await second, waited >= seconds], [cause, "started", true]);
  });
}

test("a spare Python that has been stopped starts afresh for the next call", async () => {
  const spare = (await newPage()).sparePython();
  for (const number of [0, 1]) {
    const call = spare.call({ number });
    await say("ready", {}, number);
    await reply("done");
    assert.deepEqual([await call, workers[number].requests], ["done", [{ number }]]);
    spare.stop();
  }
});
