// The snapshot is only ever a cache. tests/browser/test_returning.py restores real ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cached, newPage, pass, say, turn, workers } from "./workers.mjs";

const SNAPSHOT = { wasm: new Uint8Array([1, 2]), memory: new Uint8Array([3, 4]) };
const [WASM, MEMORY] = Object.keys(SNAPSHOT).map((part) => `https://example.org/${part}`);

/** Start Python and keep a snapshot, with workers that do as they are told. Gives their orders. */
async function visit() {
  const { python, keepSnapshot } = await newPage();
  let isDone = false;
  python
    .call({})
    .then(keepSnapshot)
    .then(() => (isDone = true));
  while (!isDone) {
    const worker = workers.at(-1);
    if (worker?.requests.pop()) await say("reply", { text: "null" });
    else if (worker?.order && !worker.isUp) {
      worker.isUp = true;
      await say("ready", { snapshot: SNAPSHOT });
    } else await (worker?.isUp && !python.isBusy ? pass(1) : turn());
  }
  return workers.map(({ order }) => order);
}

test("a first visit takes a snapshot, and the next restores it", async () => {
  assert.deepEqual(await visit(), ["install", "take-snapshot"]);
  assert.deepEqual(await visit(), ["restore"]);
});

const rewrite = (address, body, headers = cached.get(address).headers) =>
  cached.set(address, new Response(new Uint8Array(body), { headers }));

for (const [name, damage] of Object.entries({
  "has a wrong bit": () => rewrite(MEMORY, [3, 5]),
  "is cut short": () => rewrite(WASM, [1]),
  "lacks a part": () => cached.delete(WASM),
  "is another build's": () => rewrite(MEMORY, [3, 4], { maker: "another" }),
})) {
  test(`a snapshot that ${name} is passed over and replaced`, async () => {
    await visit();
    damage();
    assert.deepEqual((await visit()).slice(-2), ["install", "take-snapshot"]);
    assert.deepEqual(await visit(), ["restore"]);
  });
}

for (const [name, refuse] of Object.entries({
  "is denied": () => delete globalThis.caches.has && delete globalThis.caches.keys,
  "has little room": () =>
    (navigator.storage = { estimate: async () => ({ quota: 60e6, usage: 0 }) }),
})) {
  test(`where storage ${name}, Python starts and no snapshot is taken`, async () => {
    refuse();
    assert.deepEqual(await visit(), ["install"]);
  });
}

test("storage that never answers holds up the start for only a few seconds", async () => {
  caches.has = () => new Promise(() => {});
  (await newPage()).python.call({});
  await pass(4);
  await say("ready");
  assert.deepEqual(
    workers.map(({ order }) => order),
    ["install"],
  );
});

test("half a snapshot is not left behind when the disk fills", async () => {
  const put = async (address, response) => {
    if (address === MEMORY) throw new DOMException("Full", "QuotaExceededError");
    cached.set(address, response);
  };
  caches.open = async () => ({ put });
  assert.deepEqual([await visit(), cached.size], [["install", "take-snapshot"], 0]);
});
