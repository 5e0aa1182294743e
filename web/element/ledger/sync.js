import { ask } from "../bridge/ask.js";
import { Refusal } from "../bridge/refusal.js";
import { asDatabaseError } from "../storage/database.js";
import { fold, mergeInto, unite } from "./merge.js";

/**
 * @import { Batch, Entry, Overview } from "../bridge/bridge.js"
 * @import { DatabaseError } from "../storage/database.js"
 * @import { RowStore } from "./row-store.js"
 */

/**
 * @typedef {object} Stores
 * @property {RowStore} rows
 * @property {import("./outbox.js").Outbox} outbox
 * @property {import("./migration.js").Migration} migration
 */

/**
 * @typedef {object} Synced
 * @property {Overview | null} overview null if there are no rows
 * @property {DatabaseError | null} trouble why the database could not be brought up to date
 * @property {boolean} [isAbsent] there was no database
 * @property {Entry[]} unsaved what it lacks meanwhile
 */

/** @param {unknown} error */
export const isStale = (error) => error instanceof Refusal && error.kind === "StaleSummaryError";

/**
 * Move whatever waits into the database. While that fails, count it on top of the last summary.
 * @param {Stores} stores
 * @param {() => string | null} lastSummary
 * @param {boolean} [refold] because Python has refused the summary
 * @returns {Promise<Synced>}
 */
export async function sync(stores, lastSummary, refold = false) {
  try {
    await stores.migration.run(stores.rows);
    if (refold) await mergeInto(stores.rows, []);
    return { ...(await flush(stores)), trouble: null, unsaved: [] };
  } catch (error) {
    if (isStale(error) && !refold) return sync(stores, lastSummary, true);
    return { trouble: asDatabaseError(error), ...(await countUnsaved(stores, lastSummary)) };
  }
}

/** @param {Batch[]} batches */
const idsIn = (batches) => batches.flatMap(({ entries }) => entries.map(({ row }) => row.id));

/** It starts over whenever another tab has written in between. @param {Stores} stores */
async function flush({ rows: store, outbox }) {
  /** @type {string[]} */
  let wanted = [];
  for (;;) {
    const waiting = await outbox.read();
    const batches = waiting.map(({ batch }) => batch);
    const { head, rows, lacksHead, isAbsent } = await store.read([...idsIn(batches), ...wanted]);
    if (lacksHead) {
      await mergeInto(store, []);
      continue;
    }
    if (!batches.length) return { overview: head?.overview ?? null, isAbsent };
    const [summary, known] = [head?.overview.summary ?? null, rows.map(({ text }) => text)];
    const appended = await ask("ledger.append", { summary, known, batches });
    if (appended.wanted.length && !wanted.length) wanted = appended.wanted;
    else if (await store.write(head, appended)) {
      outbox.remove(waiting.map(({ key }) => key));
      return { overview: appended.overview, isAbsent };
    }
  }
}

/**
 * @param {Stores} stores
 * @param {() => string | null} lastSummary
 */
async function countUnsaved({ rows, outbox, migration }, lastSummary) {
  const batches = (await outbox.read()).map(({ batch }) => batch);
  const stored = await rows.read(idsIn(batches)).catch(() => null);
  const known = stored?.rows.map(({ text }) => text) ?? null;
  const released = await unite(new Map(), migration.entries);
  /** @param {string | null} summary */
  const onTopOf = async (summary) => {
    summary ??= (await fold(released.map(({ row }) => row))).summary;
    return ask("ledger.append", { summary, known, batches });
  };
  const { entries, overview } = await onTopOf(
    stored?.head?.overview.summary ?? lastSummary(),
  ).catch((error) => (isStale(error) ? onTopOf(null) : Promise.reject(error)));
  return { overview, unsaved: [...released, ...entries] };
}
