// web/python/ with workers that say only what a test tells them to, and timers that it winds.

import { beforeEach, mock } from "node:test";

export const workers = [];
export const turn = () => new Promise(setImmediate);

globalThis.self = { origin: "https://example.org" };
globalThis.fetch = async () => new Response("1");
globalThis.Worker = class {
  requests = [];
  constructor() {
    workers.push(this);
  }
  postMessage(message) {
    if (typeof message === "string") this.requests.push(JSON.parse(message));
    else if (message.kind !== "piece") this.order = message.kind;
  }
  terminate() {}
};

/** The site's cache, as responses by address. */
export const cached = new Map();
let pages = 0;

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  cached.clear();
  globalThis.navigator = { userAgent: "Test" };
  globalThis.caches = {
    keys: async () => [],
    has: async () => cached.size > 0,
    delete: async () => cached.clear(),
    match: async (address) => cached.get(address)?.clone(),
    open: async () => ({ put: async (address, response) => cached.set(address, response) }),
  };
});

/** The client of a page that has just loaded. */
export function newPage() {
  workers.length = 0;
  return import(`../../web/python/client.js?page=${++pages}`);
}

export async function pass(seconds) {
  await turn();
  for (let second = 0; second < seconds; second++) mock.timers.tick(1000);
  await turn();
}

/** Have a worker answer, by default the latest, once it has been given its order. */
export async function say(kind, fields, number = workers.length - 1) {
  while (!workers[Math.max(number, 0)]?.order) await turn();
  workers[Math.max(number, 0)].onmessage({ data: { kind, ...fields } });
  for (let turns = 0; turns < 20; turns++) await turn();
}
