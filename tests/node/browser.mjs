// A browser's storage, which a test can fill, break, or stop at any write.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { beforeEach } from "node:test";
import { openDB } from "idb";

export const faults = {};

/** From the write that `faults.writesLeft` counts down to, nothing more is written. */
function write(store) {
  if (faults.writesLeft-- <= 0) throw new DOMException("The tab is gone.", "AbortError");
  if (faults.full?.includes(store)) throw new DOMException("", "QuotaExceededError");
}

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    write("localStorage");
    this[key] = text;
  }
  removeItem(key) {
    write();
    delete this[key];
  }
}

for (const [{ prototype }, name, store] of [
  [IDBObjectStore, "put", "indexedDB"],
  [IDBObjectStore, "delete"],
  [IDBObjectStore, "clear"],
  [IDBFactory, "deleteDatabase"],
]) {
  const real = prototype[name];
  prototype[name] = function (...given) {
    write(store);
    return real.apply(this, given);
  };
}

const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...given) {
  if (faults.blocked) throw new DOMException("", "SecurityError");
  return open.apply(this, given);
};

globalThis.navigator = {};
globalThis.window = globalThis.parent = globalThis;
globalThis.FileReader = class {
  async readAsDataURL(blob) {
    this.result = `data:,${Buffer.from(await blob.arrayBuffer()).toString("base64")}`;
    this.onload();
  }
};

export function mend() {
  for (const name of Object.keys(faults)) delete faults[name];
}

export function newBrowser() {
  mend();
  globalThis.localStorage = new Storage();
  globalThis.sessionStorage = new Storage();
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(newBrowser);

/** Put back a sample that tests/support/storage.py took of a real browser. */
export async function putBack(name) {
  const stored = JSON.parse(sample(name));
  Object.assign(localStorage, stored.localStorage);
  for (const [name, { version, stores }] of Object.entries(stored.databases)) {
    const upgrade = (database) => {
      for (const [name, { keyPath, indexes, keys, values }] of Object.entries(stores)) {
        const store = database.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        for (const [at, value] of values.entries())
          store.put(value, keyPath ? undefined : keys[at]);
      }
    };
    (await openDB(name, version, { upgrade })).close();
  }
}

export const sample = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
