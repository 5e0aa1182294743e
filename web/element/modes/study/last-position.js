/** A tab remembers the position that was last edited, so that leaving or a reload loses nothing. */

/** @import { Results } from "../../storage/results.js" */

/** Stands in where the browser refuses storage. @type {WeakMap<Results, string>} */
const inMemory = new WeakMap();

const keyOf = (/** @type {Results} */ results) => `${results.storageKey}:position`;

/** @type {(results: Results, link: string) => void} */
export function keepPosition(results, link) {
  try {
    sessionStorage.setItem(keyOf(results), link);
    inMemory.delete(results);
  } catch {
    inMemory.set(results, link);
  }
}

/** @param {Results} results */
export function lastPosition(results) {
  try {
    return inMemory.get(results) ?? sessionStorage.getItem(keyOf(results));
  } catch {
    return null;
  }
}
