/** The one boundary between the first paint and all that loads on first use. */

import { MODES } from "#modes";
import { Refusal } from "../engine/refusal.js";
import { sentence } from "../ui/words.js";

export const loadDialogs = () => loadPart(import("./errands.js"));

export const loadSecondPaint = () => loadPart(import("./second-paint.js"));

/** @param {string} name */
export const loadMode = (name) => loadPart(MODES[name]());

/**
 * @template T
 * @param {Promise<T>} loading a part, which may need the styles of the second paint
 */
export async function loadPart(loading) {
  try {
    return (await Promise.all([loading, import("./second-paint.js")]))[0];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new Refusal({ kind: "NotLoaded", words: sentence("start.not-loaded") }, error.message);
  }
}

/**
 * Load every lazy part once play has begun. An embedded game has no service worker, and must not
 * lose its menu when the connection drops or the site is republished.
 */
export function loadAhead() {
  for (const load of [loadDialogs, ...Object.values(MODES)]) load().catch(() => {});
}
