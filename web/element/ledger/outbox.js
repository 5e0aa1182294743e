import { ask } from "../bridge/ask.js";
import { Refusal } from "../bridge/refusal.js";
import { LocalStore, parsed } from "../storage/local-store.js";

/** @import { Batch } from "../bridge/bridge.js" */

const VERSION = 1;

/**
 * Results on their way to the database. Each is here from the moment that it happens, under a key
 * of its own, so that neither a closed tab nor another one can lose it.
 */
export class Outbox {
  /** Whether the value under each key can be read. @type {Map<string, boolean>} */
  #verdicts = new Map();
  #prefix;
  #store;

  /**
   * @param {string} storageKey
   * @param {import("../storage/local-store.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.#prefix = `${storageKey}:outbox@`;
    this.#store = new LocalStore(notify);
  }

  /** Whether a reload would lose some of it. */
  get isBehind() {
    return this.#store.isBehind;
  }

  /** @param {Batch} batch */
  put(batch) {
    const place = 1 + Math.max(0, ...this.#keys().map((key) => this.#placeOf(key)));
    const [unique] = crypto.getRandomValues(new Uint32Array(1));
    const key = `${this.#prefix}${place}-${unique}`;
    this.#verdicts.set(key, true);
    this.#store.set(key, JSON.stringify({ version: VERSION, batch }));
  }

  /** In the order in which they were put. One that cannot be read is left as it is. */
  async read() {
    /** @type {{key: string, batch: Batch}[]} */
    const waiting = [];
    for (const key of this.#keys().sort(
      (one, other) => this.#placeOf(one) - this.#placeOf(other),
    )) {
      const { version, batch } = parsed(this.#store.get(key)) ?? {};
      if (version !== VERSION) continue;
      if (!this.#verdicts.has(key)) this.#verdicts.set(key, await isReadable(batch));
      if (this.#verdicts.get(key)) waiting.push({ key, batch });
    }
    return waiting;
  }

  remove(keys = this.#keys()) {
    for (const key of keys) {
      this.#store.set(key, null);
      this.#verdicts.delete(key);
    }
  }

  #keys() {
    return this.#store.keys(this.#prefix);
  }

  /** @param {string} key */
  #placeOf(key) {
    return Number.parseInt(key.slice(this.#prefix.length), 10) || 0;
  }
}

/** @param {Batch} batch */
function isReadable(batch) {
  return ask("ledger.append", { summary: null, known: [], batches: [batch] }).then(
    () => true,
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}
