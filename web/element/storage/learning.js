/** Stores what lessons, puzzles and finished games add to the player's learning. */

import { ask } from "../engine/ask.js";
import { keepStanding, storesOf } from "./standing.js";

/**
 * @import { Collected, Learnt, Occasion } from "../engine/bridge.js"
 * @import { Transcript } from "../engine/transcript.js"
 * @import { Results } from "./results.js"
 */

/** @type {(results: Results) => Occasion} */
export const occasionOf = (results) => ({
  stores: storesOf(results),
  nowMs: Date.now(),
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
});

/**
 * @param {Results} results
 * @param {Learnt} learnt
 * @param {number} nowMs
 */
export function keepLearnt(results, learnt, nowMs) {
  return keepStanding(results, (stores) => ask("results.learn", { stores, learnt, nowMs }));
}

/**
 * Make puzzles of a finished game's misses, a few at a time, so the next game need not wait.
 * @param {Results} results
 * @param {Transcript} game
 * @param {number} endedMs
 */
export async function collectPuzzles(results, game, endedMs) {
  /** @type {Collected["next"]} */
  let harvest = null;
  do {
    /** @type {Collected} */
    const { learnt, next } = await game.ask("learn.collect", { harvest });
    if (learnt) await keepLearnt(results, learnt, endedMs);
    harvest = next;
  } while (harvest);
}
