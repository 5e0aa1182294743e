/** A glance at the stored first tries, for what must show without Python. Python writes them. */

import { parsed } from "./drawer.js";

/** @type {{text: string | null, days: Record<string, {game: string, ending: string} | undefined>}} */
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
