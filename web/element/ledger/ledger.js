import { ask } from "../bridge/ask.js";
import { Queue } from "../bridge/queue.js";
import { sentence } from "../i18n/words.js";
import { BestScore } from "../storage/best-score.js";
import { asDatabaseError, DatabaseError } from "../storage/database.js";
import { LocalStore, parsed, tellOtherElements } from "../storage/local-store.js";
import { mergeInto } from "./merge.js";
import { Migration } from "./migration.js";
import { Outbox } from "./outbox.js";
import { inOrder, RowStore } from "./row-store.js";
import { isStale, sync } from "./sync.js";

/**
 * @import { Batch, Entry, Requests, Overview, StoredRow } from "../bridge/bridge.js"
 * @import { OnProgress } from "./row-store.js"
 * @typedef {{[Op in keyof Requests]: Requests[Op]["fields"] extends {summary: string | null} ? Op : never}[keyof Requests]} SummaryOp
 */

const CACHE_VERSION = 1;
/** @type {Omit<Overview, "summary"> & {summary: string | null}} */
const NOTHING = {
  summary: null,
  best: 0,
  months: {},
  fives: {},
  runs: {},
  lists: {},
  games: 0,
  isEmpty: true,
  bests: [],
  bestOf: {},
  mostRecords: 0,
  unreviewed: [],
};

/** The player's results. Python makes the rows and every figure; this stores and finds them. */
export class Ledger {
  /** The summary, and what is drawn from it without Python. */
  overview = NOTHING;
  /** Why the database could not be brought up to date. @type {DatabaseError | null} */
  trouble = null;
  /** What the database lacks meanwhile. @type {Map<string, Entry>} */
  #unsaved = new Map();
  #hasWarned = false;
  #queue = new Queue();
  /** A copy of the overview, for the first paint, for other tabs and for an outage. */
  #cache = new LocalStore(() => {});
  #cacheKey;
  #notify;
  #store;
  #outbox;
  #migration;
  #bestScore;

  /**
   * @param {string} storageKey
   * @param {import("../storage/local-store.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.storageKey = storageKey;
    this.#cacheKey = `${storageKey}:summary`;
    this.#notify = notify;
    this.#store = new RowStore(storageKey);
    this.#outbox = new Outbox(storageKey, notify);
    this.#migration = new Migration(storageKey, notify);
    this.#bestScore = new BestScore(storageKey, notify);
    this.#bestScore.gather();
    this.followOtherTabs();
  }

  get best() {
    return Math.max(this.#bestScore.value, this.overview.best);
  }

  set best(score) {
    this.#bestScore.raiseTo(score);
  }

  followOtherTabs() {
    if (!this.trouble) this.overview = this.#cached;
  }

  /** Take in whatever waits. It needs Python, and does not fail for want of the database. */
  sync() {
    return this.#queue.run(() => this.#sync());
  }

  /**
   * @param {Batch} batch
   * @returns {Promise<boolean>} whether it would outlast a reload
   */
  async add(batch) {
    this.#outbox.put(batch);
    await this.sync();
    if (this.trouble && !this.#hasWarned && !this.#outbox.isBehind) {
      this.#hasWarned = true;
      this.#notify([...this.trouble.words, ...sentence("ledger.waits")]);
    }
    return !this.#outbox.isBehind;
  }

  /**
   * Take in rows from elsewhere: all of them, or none and a `DatabaseError`.
   * @param {Entry[]} entries
   * @param {OnProgress} [onProgress]
   */
  merge(entries, onProgress) {
    return this.#queue.run(async () => {
      await this.#sync();
      await mergeInto(this.#store, entries, onProgress);
      await this.#sync();
      await this.prune();
    });
  }

  /** The moves of old games go, and their rows stay. */
  async prune() {
    await this.#store.prune().catch(asDatabaseError);
  }

  /** What can be erased is, and a `DatabaseError` tells of the rest. */
  erase() {
    return this.#queue.run(async () => {
      this.#outbox.remove();
      this.#bestScore.erase();
      const erased = await Promise.allSettled([this.#store.erase(), this.#migration.erase()]);
      this.overview = NOTHING;
      this.#writeCache(NOTHING);
      await this.#sync();
      for (const outcome of erased) if (outcome.status === "rejected") throw outcome.reason;
    });
  }

  /**
   * A request about the summary, once that is up to date.
   * @template {SummaryOp} Op
   * @param {Op} op
   * @param {Omit<Requests[Op]["fields"], "summary">} fields
   * @returns {Promise<Requests[Op]["reply"]>}
   */
  async ask(op, fields) {
    const send = () => {
      const { summary } = this.overview;
      return ask(op, /** @type {Requests[Op]["fields"]} */ ({ ...fields, summary }));
    };
    await this.sync();
    return send().catch(async (error) => {
      if (!isStale(error)) throw error;
      await this.#queue.run(() => this.#sync(true));
      return send();
    });
  }

  /**
   * Rows that the database gives, with those that it lacks. `missing` says why there may be more.
   * @param {(store: RowStore) => Promise<StoredRow[]>} read
   * @param {(row: StoredRow) => boolean} fits
   */
  async #find(read, fits) {
    await this.sync();
    const found = await read(this.#store).catch(asDatabaseError);
    const failed = found instanceof DatabaseError;
    const rows = failed ? [] : found.filter(({ id }) => !this.#unsaved.has(id));
    for (const { row } of this.#unsaved.values()) if (fits(row)) rows.push(row);
    return {
      rows: rows.sort(inOrder).reverse(),
      missing: failed ? found : this.#migration.trouble,
    };
  }

  /**
   * The latest rows that are in these lists or have these ids.
   * @param {{lists?: string[], ids?: string[]}} where
   * @param {number} count
   */
  async latest({ lists = [], ids = [] }, count) {
    const { rows, missing } = await this.#find(
      async (store) =>
        ids.length ? (await store.read(ids)).rows : store.latest(lists, count + this.#unsaved.size),
      ({ id, list }) => ids.includes(id) || lists.includes(list ?? ""),
    );
    return { rows: rows.slice(0, count).map(({ text }) => text), missing };
  }

  /** @param {string} day */
  async ofDay(day) {
    const fits = (/** @type {StoredRow} */ row) => row.day === day;
    return (await this.#find((store) => store.ofDay(day), fits)).rows;
  }

  /** Every row, with its record if that is kept. @param {OnProgress} onProgress */
  async everything(onProgress) {
    /** @type {Map<IDBValidKey, {packed: string}>} */
    let records = new Map();
    /** @param {RowStore} store */
    const read = async (store) => {
      const all = await store.readAll({ withRecords: true, onProgress });
      records = all.records;
      return all.rows;
    };
    const { rows, missing } = await this.#find(read, () => true);
    const entries = rows.map((row) => {
      const record = this.#unsaved.get(row.id)?.record ?? records.get(row.id)?.packed;
      return { row, record: row.deleted ? undefined : record };
    });
    return { entries, missing };
  }

  /** A game's moves, packed, or null if they are not kept. @param {string} id */
  async record(id) {
    return this.#unsaved.get(id)?.record ?? (await this.#store.record(id)) ?? null;
  }

  /** @param {boolean} [refold] because Python has refused the summary */
  async #sync(refold = false) {
    const stores = { rows: this.#store, outbox: this.#outbox, migration: this.#migration };
    const hadResults = !this.overview.isEmpty && !this.trouble;
    const { overview, trouble, unsaved, isAbsent } = await sync(
      stores,
      () => this.#cached.summary,
      refold,
    );
    if (isAbsent && hadResults) this.#notify(sentence("ledger.dropped"));
    this.trouble = trouble;
    this.#unsaved = new Map(unsaved.map((entry) => [entry.row.id, entry]));
    this.overview = overview ?? NOTHING;
    if (trouble) return;
    this.best = this.overview.best;
    this.#writeCache(this.overview);
  }

  /** @returns {Ledger["overview"]} */
  get #cached() {
    const copy = parsed(this.#cache.get(this.#cacheKey));
    return copy?.version === CACHE_VERSION ? { ...NOTHING, ...copy.overview } : NOTHING;
  }

  /** @param {Ledger["overview"]} overview as the database has it */
  #writeCache(overview) {
    const text = overview.summary && JSON.stringify({ version: CACHE_VERSION, overview });
    if (text === this.#cache.get(this.#cacheKey)) return;
    this.#cache.set(this.#cacheKey, text);
    tellOtherElements();
  }
}
