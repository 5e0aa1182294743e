/** Transactions on IndexedDB, which either complete or fail with words for the player. */

import { openDB } from "idb";
import { Refusal } from "../bridge/refusal.js";
import { sentence } from "../i18n/words.js";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 5000;
/** @type {Record<string, string | undefined>} */
const CAUSES = { QuotaExceededError: "full", VersionError: "newer", TimeoutError: "silent" };

export class DatabaseError extends Refusal {
  /** @param {any} error */
  constructor(error) {
    const cause = CAUSES[error?.name] ?? "blocked";
    super({ kind: "DatabaseError", words: sentence("ledger.cause", { cause }) }, String(error));
  }
}

export class Database {
  /** An opening that has gone unanswered for too long. Nothing waits for it again. */
  #isOverdue = false;
  /** Saves asking for the list of databases before each read. */
  #wasFound = false;
  #name;
  #version;

  /**
   * @param {string} name
   * @param {number} version
   */
  constructor(name, version) {
    this.#name = name;
    this.#version = version;
  }

  /**
   * Each transaction has a connection of its own, so that no sleeping tab holds up an upgrade.
   * @template {IDBTransactionMode} Mode
   * @template T
   * @param {Mode} mode
   * @param {(transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<T>} work
   * @param {(database: IDBPDatabase) => void} [create] without it, no database is made
   * @returns {Promise<T | undefined>} undefined if there is no such database
   */
  async transact(mode, work, create) {
    let database;
    try {
      database = await this.#open(create);
      if (!database) return undefined;
      // Strict, as the other copy of what is written is removed once this has completed.
      const durability = "strict";
      const transaction = database.transaction([...database.objectStoreNames], mode, {
        durability,
      });
      const worked = work(transaction).catch((error) => {
        if (!transaction.error) abort(transaction);
        throw error;
      });
      // The transaction's own error is the cause, and its requests only echo it.
      const [done] = await Promise.allSettled([transaction.done, worked]);
      if (done.status === "rejected" && transaction.error) throw transaction.error;
      return (await Promise.all([worked, transaction.done]))[0];
    } catch (error) {
      throw new DatabaseError(error);
    } finally {
      database?.close();
    }
  }

  /** @param {(database: IDBPDatabase) => void} [create] */
  async #open(create) {
    const overdue = new DOMException("The database does not answer.", "TimeoutError");
    if (this.#isOverdue) throw overdue;
    const opening = this.#connectUnderLock(create);
    let timer;
    /** @type {Promise<never>} */
    const patience = new Promise((_, reject) => {
      timer = setTimeout(() => {
        this.#isOverdue = true;
        const answered = opening.then((late) => late?.close()).catch(() => {});
        answered.then(() => {
          this.#isOverdue = false;
        });
        reject(overdue);
      }, PATIENCE_MS);
    });
    try {
      return await Promise.race([opening, patience]);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * A page that is frozen for Back while it makes the database would hold up every other page.
   * Chromium discards such a page if it has a lock that another asks for.
   * @param {(database: IDBPDatabase) => void} [create]
   */
  #connectUnderLock(create) {
    const connect = () => this.#connect(create);
    if (this.#wasFound || !navigator.locks) return connect(); // only secure pages have locks
    return navigator.locks.request(this.#name, { mode: create ? "exclusive" : "shared" }, connect);
  }

  /** Null if there is no such database. @param {(database: IDBPDatabase) => void} [create] */
  async #connect(create) {
    // Opening one that is absent would begin to make it, and only a writer's lock covers that.
    if (!create && !this.#wasFound) {
      const all = await indexedDB.databases?.(); // from Firefox 126
      if (all?.every(({ name }) => name !== this.#name)) return null;
    }
    let isAbsent = false;
    const database = await openDB(this.#name, this.#version, {
      upgrade(made, _from, _to, transaction) {
        transaction.done.catch(() => {});
        isAbsent = !create;
        if (create) create(made);
        else transaction.abort();
      },
      blocking: (_from, _to, { target }) => /** @type {IDBDatabase} */ (target).close(),
    }).catch((error) => {
      if (isAbsent) return null;
      throw error;
    });
    this.#wasFound = !isAbsent;
    return database;
  }
}

/** @param {{abort(): void}} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * For `catch`, where work can go on without the database.
 * @param {unknown} error
 */
export function asDatabaseError(error) {
  if (error instanceof DatabaseError) return error;
  throw error;
}
