/** Takes in the stores that were there before the ledger, and then removes them. */

import { deleteDB, unwrap } from "idb";
import { ask } from "../bridge/ask.js";
import { Refusal } from "../bridge/refusal.js";
import { sentence } from "../i18n/words.js";
import { asDatabaseError, Database, DatabaseError } from "../storage/database.js";
import { LocalStore, parsed } from "../storage/local-store.js";
import { mergeInto } from "./merge.js";

/**
 * @import { Entry } from "../bridge/bridge.js"
 * @import { Words } from "../i18n/words.js"
 * @import { RowStore } from "./row-store.js"
 */

const VALUES = /** @type {const} */ (["statistics", "learning", "dailies"]);

export class Migration {
  /** What has been read, and is not yet in the ledger's database. @type {Entry[]} */
  entries = [];
  /** Why the old database could not be read. @type {DatabaseError | null} */
  trouble = null;
  #isDone = false;
  #storageKey;
  #notify;
  #store = new LocalStore(() => {});
  #history;

  /**
   * @param {string} storageKey
   * @param {import("../storage/local-store.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.#storageKey = storageKey;
    this.#notify = notify;
    this.#history = new Database(`${storageKey}:history`, 1);
  }

  /** Rows merge as a union, so a run that was cut off is simply made again. @param {RowStore} ledger */
  async run(ledger) {
    if (this.#isDone) return;
    const values = await this.#readValues();
    const fromValues = values.flatMap(({ entries }) => entries);
    const history = await this.#readHistory(fromValues.filter(({ row }) => row.day));
    this.entries = [...fromValues, ...(history?.entries ?? [])];
    const written = this.entries.length ? await mergeInto(ledger, this.entries) : [];
    if (await isStored(ledger, written)) {
      for (const { key, text } of values)
        if (this.#store.get(key) === text) this.#store.set(key, null);
      if (history) await this.#removeHistory(history.taken).catch(asDatabaseError);
    }
    this.entries = [];
    this.#isDone = !this.trouble;
  }

  /** Even what could not be read. */
  async erase() {
    for (const name of VALUES) for (const key of this.#keysOf(name)) this.#store.set(key, null);
    this.#store.set(this.#toldKey, null);
    this.entries = [];
    await this.#removeHistory(null);
  }

  /** @param {string} name */
  #keysOf(name) {
    return this.#store.keysOfValue(`${this.#storageKey}:${name}`);
  }

  async #readValues() {
    const values = [];
    for (const name of VALUES) {
      const keys = this.#keysOf(name);
      for (const key of keys) {
        const text = this.#store.get(key) ?? "";
        try {
          values.push({ key, text, ...(await ask("backup.read_store", { name, text })) });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          this.#tellOnce(key, [...sentence(`notice.unreadable.${name}`), ...error.words]);
        }
      }
    }
    return values;
  }

  /** @param {Entry[]} dailies which say which game was each day's result */
  async #readHistory(dailies) {
    this.trouble = null;
    const found = await this.#history
      .transact("readonly", (transaction) => {
        const [entries, moves] = ["entries", "moves"].map((it) => transaction.objectStore(it));
        return Promise.all([entries.getAll(), moves.getAllKeys(), moves.getAll()]);
      })
      .catch(asDatabaseError);
    if (found instanceof DatabaseError) this.trouble = found;
    if (!Array.isArray(found)) return null;

    const [entries, ids, moves] = found;
    const records = new Map(ids.map((id, at) => [id, moves[at]]));
    const { games, unreadable, cause } = await ask("backup.read_history", {
      entries: JSON.stringify({ entries }),
      dailies: dailies.map(({ row }) => row.text),
    });
    if (unreadable.length)
      this.#tellOnce("history", [...sentence("notice.unreadable.history"), ...cause]);
    return {
      entries: games.map(({ entry, movesId }) => ({
        ...entry,
        record: records.get(movesId) ?? null,
      })),
      taken: entries.map(({ id }) => id).filter((id) => !unreadable.includes(id)),
    };
  }

  /** @param {string[] | null} ids null for all */
  async #removeHistory(ids) {
    const left = await this.#history.transact("readwrite", async (transaction) => {
      const stores = ["entries", "moves"].map((name) => transaction.objectStore(name));
      for (const store of stores.map((it) => unwrap(it))) {
        if (ids) for (const id of ids) store.delete(id);
        else store.clear();
      }
      return stores[0].count();
    });
    // Not waited for: another tab may hold it open, and it is empty.
    if (left === 0) deleteDB(`${this.#storageKey}:history`).catch(() => {});
  }

  get #toldKey() {
    return `${this.#storageKey}:unreadable`;
  }

  /** @type {(what: string, words: Words) => void} */
  #tellOnce(what, words) {
    const told = Array.from(parsed(this.#store.get(this.#toldKey))?.told ?? []);
    if (told.includes(what)) return;
    this.#store.set(this.#toldKey, JSON.stringify({ version: 1, told: [...told, what] }));
    this.#notify(words);
  }
}

/** Whether the database, on a new connection, gives back what was written. @type {(ledger: RowStore, entries: Entry[]) => Promise<boolean>} */
async function isStored(ledger, entries) {
  if (!entries.length) return true;
  const { rows, records } = await ledger.readAll({ withRecords: true });
  const texts = new Map(rows.map(({ id, text }) => [id, text]));
  return entries.every(
    ({ row, record }) =>
      texts.get(row.id) === row.text && (!record || records.get(row.id)?.packed === record),
  );
}
