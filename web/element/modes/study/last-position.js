/** A tab remembers the position that was last edited, so that leaving or a reload loses nothing. */

/** @import { Ledger } from "../../ledger/ledger.js" */

/** Stands in where the browser refuses storage. @type {WeakMap<Ledger, string>} */
const inMemory = new WeakMap();

const keyOf = (/** @type {Ledger} */ ledger) => `${ledger.storageKey}:position`;

/** @type {(ledger: Ledger, link: string) => void} */
export function keepPosition(ledger, link) {
  try {
    sessionStorage.setItem(keyOf(ledger), link);
    inMemory.delete(ledger);
  } catch {
    inMemory.set(ledger, link);
  }
}

/** @param {Ledger} ledger */
export function lastPosition(ledger) {
  try {
    return inMemory.get(ledger) ?? sessionStorage.getItem(keyOf(ledger));
  } catch {
    return null;
  }
}
