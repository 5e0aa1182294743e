/** Has Python merge and fold any number of rows, in slices that other requests can get between. */

import { askLater } from "../bridge/jobs.js";
import { inOrder } from "./row-store.js";

/**
 * @import { Entry, Overview, StoredRow } from "../bridge/bridge.js"
 * @import { OnProgress, RowStore } from "./row-store.js"
 */

const SLICE_ROWS = 70;
const SLICE_CHARS = 500_000;

/**
 * @template {{record?: unknown} | string} T
 * @param {T[]} items
 * @param {OnProgress} [onProgress]
 */
export function* slicesOf(items, onProgress) {
  for (let first = 0, next = 0; first < items.length; first = next) {
    for (let chars = 0; next < items.length && next - first < SLICE_ROWS && chars < SLICE_CHARS; )
      chars += Object(items[next++]).record?.length ?? 0;
    yield items.slice(first, next);
    onProgress?.(next / items.length);
  }
}

/**
 * Merge entries into `rows`, and give those that changed it or bring a record.
 * @param {Map<string, StoredRow>} rows
 * @param {Entry[]} entries
 * @param {OnProgress} [onProgress]
 */
export async function unite(rows, entries, onProgress) {
  /** @type {Map<string, Entry>} */
  const changed = new Map();
  for (const slice of slicesOf(entries, onProgress)) {
    const ids = new Set(slice.map(({ row }) => row.id));
    const known = [...ids].flatMap((id) => rows.get(id)?.text ?? []);
    const differs = slice.some(({ row }) => (rows.get(row.id) ?? row).text !== row.text);
    const needsMerging = differs || ids.size < slice.length;
    const merged = needsMerging ? await askLater("ledger.merge", { known, entries: slice }) : null;
    for (const entry of merged?.entries ?? slice) {
      const { id, text } = entry.row;
      const record = entry.record ?? changed.get(id)?.record ?? null;
      if (record || rows.get(id)?.text !== text) changed.set(id, { ...entry, record });
      rows.set(id, entry.row);
    }
  }
  return [...changed.values()];
}

/**
 * @param {Iterable<StoredRow>} rows
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Overview>}
 */
export async function fold(rows, onProgress) {
  const texts = [...rows].sort(inOrder).map(({ text }) => text);
  let overview = await askLater("ledger.fold", { summary: null, rows: [] });
  for (const slice of slicesOf(texts, onProgress))
    overview = await askLater("ledger.fold", { summary: overview.summary, rows: slice });
  return overview;
}

/**
 * Merge entries into the database, all or none, and fold its summary afresh.
 * @param {RowStore} store
 * @param {Entry[]} entries
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Entry[]>} what was written
 */
export async function mergeInto(store, entries, onProgress = () => {}) {
  /** @type {(from: number, to: number) => OnProgress} */
  const part = (from, to) => (share) => onProgress(from + share * (to - from));
  for (;;) {
    const { head, rows } = await store.readAll({ onProgress: part(0, 0.05) });
    const all = new Map(rows.map((row) => [row.id, row]));
    const changes = {
      entries: await unite(all, entries, part(0.05, 0.1)),
      overview: await fold(all.values(), part(0.1, 0.5)),
    };
    if (await store.write(head, changes, part(0.5, 1))) return changes.entries;
  }
}
