/** What follows a finished game, while the player is free to go on: its history and its puzzles. */

import { Archive, isWithoutHistory } from "../../storage/archive.js";
import { collectPuzzles } from "../../storage/learning.js";
import { storesOf } from "../../storage/standing.js";

/**
 * @import { Transcript } from "../../engine/transcript.js"
 * @import { Results } from "../../storage/results.js"
 */

/** The players who have been told that there is no history. @type {WeakSet<Results>} */
const told = new WeakSet();

/**
 * Doing it twice does no harm, so a game that a closed tab left half done is simply filed again.
 * @param {import("../mode.js").Stage} stage
 * @param {Transcript} game
 * @param {number} endedMs
 */
export async function fileGame({ results, report }, game, endedMs) {
  try {
    await keepInHistory(results, game, endedMs);
  } catch (error) {
    if (!isWithoutHistory(error)) throw error;
    if (!told.has(results)) report(error);
    told.add(results);
  }
  await collectPuzzles(results, game, endedMs);
}

/** @type {(results: Results, game: Transcript, endedMs: number) => Promise<void>} */
async function keepInHistory(results, game, endedMs) {
  const archive = new Archive(results);
  const kept = await game.ask("history.file", { stores: storesOf(results), endedMs });
  await archive.add([kept]);
  /** @type {import("../../engine/bridge.js").Weighed} */
  let weighed = { entry: kept.entry, next: 0 };
  while (weighed.next !== null) {
    weighed = await game.ask("history.weigh", { entry: weighed.entry, first: weighed.next });
  }
  if (weighed.entry.costs.length) await archive.amend(weighed.entry);
}
