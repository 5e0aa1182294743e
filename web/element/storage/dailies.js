/** A glance at the stored first tries, for what must show without Python. Python writes them. */

import { parsed } from "./drawer.js";

/** @type {{text: string | null, days: Record<string, Omit<import("../engine/bridge.js").Day, "day"> | undefined>}} */
let last = { text: null, days: {} };

/**
 * @param {import("./results.js").Results} results
 * @param {string} day
 */
export function firstTry(results, day) {
  const { text } = results.stored.dailies;
  if (text !== last.text) last = { text, days: parsed(text)?.days ?? {} };
  return last.days[day];
}

/**
 * Whether this game is a daily board that had been tried before.
 * @param {import("./results.js").Results} results
 * @param {{id: string, day: string | null}} game
 */
export function isRepeat(results, { id, day }) {
  return day !== null && (firstTry(results, day)?.game ?? id) !== id;
}
