/** Stores what Python makes of the player's results, in turn with other tabs. */

import { ask } from "../engine/ask.js";
import { tellOtherElements } from "./drawer.js";

/**
 * @import { Standing, Stores } from "../engine/bridge.js"
 * @import { Results } from "./results.js"
 * @typedef {{stores: Stores, standing: Standing}} Sum a standing, and what it was worked out from
 */

/** A write reaches the other tabs' copies of localStorage a moment late. */
const SPREAD_MS = 100;
const LOCK_PATIENCE_MS = 2000;
/** In the order of writing. Statistics come last, so a game that they have is in all four. */
const STORES = /** @type {const} */ (["best", "learning", "dailies", "statistics"]);

/** @type {(results: Results) => Stores} */
export const storesOf = ({ stored }) => ({
  best: stored.best.text,
  statistics: stored.statistics.text,
  learning: stored.learning.text,
  dailies: stored.dailies.text,
});

/** @param {Results} results */
export async function readStanding(results) {
  return current(results, (stores) => ask("results.read", { stores }));
}

/**
 * @param {Results} results
 * @param {(stores: Stores) => Promise<Standing>} work
 * @param {object} [how]
 * @param {Sum} [how.ready] is used unless another tab has written since
 * @param {() => boolean} [how.along] makes a related write, or gives false to call all of it off
 * @returns {Promise<Standing | null>} null if it was called off
 */
export async function keepStanding(results, work, { ready, along = () => true } = {}) {
  const release = await lock(results.stored.statistics.key);
  try {
    const standing = await current(results, work, ready);
    if (!along()) return null;
    for (const name of STORES) results.stored[name].write(standing.stores[name]);
    tellOtherElements();
    return standing;
  } finally {
    setTimeout(release, SPREAD_MS);
  }
}

/** @param {Results} results */
export function eraseStanding(results) {
  results.table = [];
  for (const stored of Object.values(results.stored)) stored.write(null);
  tellOtherElements();
}

/**
 * The standing for what is stored now. It is worked out again if a store changes or is unreadable.
 * @param {Results} results
 * @param {(stores: Stores) => Promise<Standing>} work
 * @param {Sum} [sum]
 * @returns {Promise<Standing>}
 */
async function current(results, work, sum) {
  const now = storesOf(results);
  if (sum && STORES.every((name) => sum.stores[name] === now[name])) {
    const { unreadable } = sum.standing;
    results.table = sum.standing.table;
    if (!unreadable.length) return sum.standing;
    for (const { store, cause } of unreadable) results.stored[store].passOver(cause);
  }
  const stores = storesOf(results);
  return current(results, work, { stores, standing: await work(stores) });
}

/**
 * Plain http and sandboxed frames have no locks, and a frozen tab may keep one: then go without.
 * @param {string} name
 * @returns {Promise<() => void>} releases it
 */
function lock(name) {
  return new Promise((resolve) => {
    const without = () => resolve(() => {});
    /** @type {() => Promise<void>} */
    const hold = () => new Promise((release) => resolve(release));
    if (!navigator.locks) return without();
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
    navigator.locks.request(name, { signal }, hold).catch(without);
  });
}
