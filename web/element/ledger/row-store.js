/** The ledger's database: its rows, the records of recent games, and the summary of the rows. */

import { unwrap } from "idb";
import { Database } from "../storage/database.js";

/**
 * @import { IDBPDatabase, IDBPObjectStore } from "idb"
 * @import { Entry, Overview, StoredRow } from "../bridge/bridge.js"
 * @typedef {{revision: string, overview: Overview}} Head the revision is new with each write
 * @typedef {{packed: string, order: number | null}} StoredRecord one without an order is never pruned
 * @typedef {(share: number) => void} OnProgress
 */

const VERSION = 1;
const ROWS_AT_ONCE = 2000;

/** @param {IDBPDatabase} database */
function create(database) {
  const rows = database.createObjectStore("rows", { keyPath: "id" });
  rows.createIndex("list", ["list", "order"]);
  rows.createIndex("day", "day");
  database.createObjectStore("records").createIndex("order", "order");
  database.createObjectStore("head");
}

/** @type {(one: StoredRow, other: StoredRow) => number} */
export const inOrder = (one, other) => one.order - other.order || (one.id < other.id ? -1 : 1);

export class RowStore {
  #database;

  /** @param {string} storageKey */
  constructor(storageKey) {
    this.#database = new Database(`${storageKey}:ledger`, VERSION);
  }

  /**
   * The head, and those of these rows that exist, as of one moment.
   * @param {string[]} ids
   * @returns {Promise<{head?: Head, rows: StoredRow[], lacksHead: boolean, isAbsent?: true}>}
   */
  async read(ids) {
    const found = await this.#database.transact("readonly", async (transaction) => {
      const store = transaction.objectStore("rows");
      const [head, ...rows] = await Promise.all([
        transaction.objectStore("head").get("head"),
        ...ids.map((id) => store.get(id)),
      ]);
      return { head, rows: rows.filter(Boolean), lacksHead: !head && (await store.count()) > 0 };
    });
    return found ?? { rows: [], lacksHead: false, isAbsent: true };
  }

  /**
   * @param {{withRecords?: boolean, onProgress?: OnProgress}} [how]
   * @returns {Promise<{head?: Head, rows: StoredRow[], records: Map<IDBValidKey, StoredRecord>}>}
   */
  async readAll({ withRecords, onProgress } = {}) {
    const found = await this.#database.transact("readonly", async (transaction) => {
      const head = await transaction.objectStore("head").get("head");
      const rows = await everyRow(transaction.objectStore("rows"), onProgress);
      const store = transaction.objectStore("records");
      const ids = withRecords ? await store.getAllKeys() : [];
      const records = await Promise.all(ids.map((id) => store.get(id)));
      return { head, rows, records: new Map(ids.map((id, at) => [id, records[at]])) };
    });
    return found ?? { rows: [], records: new Map() };
  }

  /**
   * The last rows of these lists taken together, latest first.
   * @param {string[]} lists
   * @param {number} count
   */
  async latest(lists, count) {
    /** @type {StoredRow[]} */
    const rows = [];
    await this.#database.transact("readonly", async (transaction) => {
      const index = transaction.objectStore("rows").index("list");
      const cursors = await Promise.all(
        lists.map((list) => index.openCursor(IDBKeyRange.bound([list], [list, []]), "prev")),
      );
      while (rows.length < count) {
        cursors.sort((one, other) =>
          one && other ? inOrder(other.value, one.value) : +!one - +!other,
        );
        if (!cursors[0]) return;
        rows.push(cursors[0].value);
        cursors[0] = await cursors[0].continue();
      }
    });
    return rows;
  }

  /** @type {(day: string) => Promise<StoredRow[]>} */
  async ofDay(day) {
    const rows = await this.#database.transact("readonly", (transaction) =>
      transaction.objectStore("rows").index("day").getAll(day),
    );
    return rows ?? [];
  }

  /** @type {(id: string) => Promise<string | undefined>} */
  record(id) {
    return this.#database.transact(
      "readonly",
      async (transaction) => (await transaction.objectStore("records").get(id))?.packed,
    );
  }

  /**
   * Write all of this, or nothing if another tab has written since `seen` was read.
   * @param {Head | undefined} seen
   * @param {{entries: Entry[], overview: Overview}} changes
   * @param {OnProgress} [onProgress]
   */
  write(seen, { entries, overview }, onProgress) {
    return this.#database.transact(
      "readwrite",
      async (transaction) => {
        const head = transaction.objectStore("head");
        if ((await head.get("head"))?.revision !== seen?.revision) return false;
        // Unwrapped, since a promise for each of 50,000 writes would only slow them.
        const [rows, records] = ["rows", "records"].map((it) =>
          unwrap(transaction.objectStore(it)),
        );
        for (const [at, { row, record, pinned }] of entries.entries()) {
          rows.put(row);
          if (row.deleted) records.delete(row.id);
          else if (record)
            records.put({ packed: record, order: pinned ? null : row.order }, row.id);
          if (at % ROWS_AT_ONCE !== ROWS_AT_ONCE - 1) continue;
          await head.count(); // is answered once the writes before it are done
          onProgress?.(at / entries.length);
        }
        const revision = crypto.getRandomValues(new Uint32Array(2)).join();
        await head.put({ revision, overview }, "head");
        return true;
      },
      create,
    );
  }

  /** Drop the records of all but the latest games and the personal bests. */
  prune() {
    return this.#database.transact("readwrite", async (transaction) => {
      /** @type {Head | undefined} */
      const head = await transaction.objectStore("head").get("head");
      if (!head) return;
      const { bests, mostRecords } = head.overview;
      const records = transaction.objectStore("records");
      const old = (await records.index("order").getAllKeys()).slice(0, -mostRecords);
      for (const id of old) if (!bests.includes(String(id))) unwrap(records).delete(id);
    });
  }

  erase() {
    return this.#database.transact("readwrite", async (transaction) => {
      for (const name of transaction.objectStoreNames) await transaction.objectStore(name).clear();
    });
  }
}

/**
 * @param {IDBPObjectStore<unknown, string[], "rows", "readonly">} store
 * @param {OnProgress} [onProgress]
 */
async function everyRow(store, onProgress) {
  /** @type {StoredRow[]} */
  const rows = [];
  const total = await store.count();
  while (rows.length < total) {
    const after = rows.length ? IDBKeyRange.lowerBound(rows[rows.length - 1].id, true) : null;
    rows.push(...(await store.getAll(after, ROWS_AT_ONCE)));
    onProgress?.(rows.length / total);
  }
  return rows;
}
