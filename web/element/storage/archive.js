/** The history of finished games, in IndexedDB. A list reads only the entries, which are small. */

import { Refusal } from "../engine/refusal.js";
import { sentence } from "../ui/words.js";

/** @import { Entry, Kept } from "../engine/bridge.js" */

const VERSION = 1;
/** Beside these, every personal best is kept. */
const MOST_GAMES = 2000;
const STORES = ["entries", "moves"];
/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 5000;

export class Archive {
  #name;

  /** @param {import("./results.js").Results} results */
  constructor(results) {
    this.#name = `${results.storageKey}:history`;
  }

  /** Latest first. One from a newer release is left out, and left alone. */
  async entries() {
    /** @type {Entry[]} */
    const all = await this.#within("readonly", (entries) => entries.getAll());
    return all.filter(({ version }) => version === VERSION).sort((a, b) => b.ended - a.ended);
  }

  /** @type {(id: string) => Promise<string | undefined>} */
  packed = (id) => this.#within("readonly", (_, moves) => moves.get(id));

  /** @returns {Promise<Kept[]>} */
  async games() {
    const entries = await this.entries();
    /** @type {IDBRequest<string | undefined>[]} */
    let found = [];
    await this.#within("readonly", (_, moves) => {
      found = entries.map(({ id }) => moves.get(id));
    });
    return entries.map((entry, at) => ({ entry, packed: found[at].result ?? "" }));
  }

  /** A game that is here already stays as it is, so nothing counts twice. @param {Kept[]} games */
  async add(games) {
    const count = await this.#within("readwrite", (entries, moves) => {
      for (const { entry, packed } of games) {
        entries.getKey(entry.id).onsuccess = ({ target }) => {
          if (/** @type {IDBRequest} */ (target).result === undefined) entries.put(entry);
        };
        if (packed) moves.put(packed, entry.id);
      }
      return entries.count();
    });
    if (count + games.length <= MOST_GAMES) return;
    const oldest = (await this.entries()).slice(MOST_GAMES);
    await this.remove(oldest.filter(({ best }) => !best).map(({ id }) => id));
  }

  /** It never brings back a game that has been deleted meanwhile. @param {Entry} entry */
  amend(entry) {
    return this.#within("readwrite", (entries) => {
      entries.getKey(entry.id).onsuccess = ({ target }) => {
        if (/** @type {IDBRequest} */ (target).result !== undefined) entries.put(entry);
      };
    });
  }

  /** @param {string[]} ids */
  remove(ids) {
    return this.#within("readwrite", (...stores) => {
      for (const store of stores) for (const id of ids) store.delete(id);
    });
  }

  clear() {
    return this.#within("readwrite", (...stores) => {
      for (const store of stores) store.clear();
    });
  }

  /**
   * One transaction, on a connection of its own, so that no tab holds up a later release's upgrade.
   * @param {IDBTransactionMode} mode
   * @param {(entries: IDBObjectStore, moves: IDBObjectStore) => IDBRequest | void} work
   * @returns {Promise<any>} the result of the request that `work` gives
   */
  async #within(mode, work) {
    let database;
    try {
      database = await this.#open();
      const transaction = database.transaction(STORES, mode);
      const request = work(transaction.objectStore("entries"), transaction.objectStore("moves"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return request ? request.result : undefined;
    } catch (error) {
      throw new Refusal({ kind: "NoHistory", words: sentence("history.not-kept") }, String(error));
    } finally {
      database?.close();
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.#name, VERSION);
      const timer = setTimeout(reject, PATIENCE_MS);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("entries", { keyPath: "id" });
        opening.result.createObjectStore("moves");
      };
      opening.onerror = (event) => {
        event.preventDefault();
        reject(opening.error);
      };
      opening.onsuccess = () => {
        clearTimeout(timer);
        resolve(opening.result);
      };
    });
  }
}

/** @param {unknown} error */
export const isWithoutHistory = (error) => error instanceof Refusal && error.kind === "NoHistory";
