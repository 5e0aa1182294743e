/** Adds a finished game to the history and makes its puzzles, without holding up the next game. */

import { Refusal } from "../../engine/refusal.js";
import { Transcript } from "../../engine/transcript.js";
import { Archive, isWithoutHistory } from "../../storage/archive.js";
import { collectPuzzles } from "../../storage/learning.js";
import { keepStanding, storesOf } from "../../storage/standing.js";

/**
 * @import { Results } from "../../storage/results.js"
 * @import { Stage } from "../mode.js"
 * @import { Keeper } from "./keeper.js"
 */

/** The players who have been told that there is no history. @type {WeakSet<Results>} */
const told = new WeakSet();

/**
 * Doing it twice does no harm, so a game that a closed tab left half done is simply filed again.
 * @type {(stage: Stage, keeper: Keeper, id: string, game: Transcript, endedMs: number) => Promise<void>}
 */
export async function fileGame({ results, report }, keeper, id, game, endedMs) {
  try {
    const isRetry = keeper.saved(id)?.gavePuzzles;
    let filed = true;
    await keepInHistory(results, game, endedMs).catch((error) => {
      if (!isWithoutHistory(error)) throw error;
      filed = false; // it may be a passing trouble, so the next visit tries again
      if (isRetry || told.has(results)) return;
      told.add(results);
      report(error);
    });
    if (!isRetry) await collectPuzzles(results, game, endedMs);
    keeper.markFiled(id, filed);
  } catch (error) {
    // A game that cannot be read is reported when it is opened.
    if (!(error instanceof Refusal)) report(error);
  }
}

/**
 * Games that ended in a tab which was closed or killed before all of this was done.
 * @type {(stage: Stage, keeper: Keeper, shelf: import("../../storage/shelf.js").Shelf) => Promise<void>}
 */
export async function fileLeftovers(stage, keeper, shelf) {
  const leftovers = shelf.all().filter(({ picture, filed }) => picture.result && !filed);
  for (const saved of leftovers.reverse()) {
    const { id, endedMs, savedAt } = saved;
    const game = new Transcript(keeper.transcriptOf(saved));
    if (endedMs && !saved.gavePuzzles) {
      await keepStanding(stage.results, (stores) =>
        game.ask("results.count_leftover", { stores, endedMs }),
      ).then(stage.draw, () => {}); // filing meets the same trouble, and reports it
    }
    await fileGame(stage, keeper, id, game, endedMs ?? savedAt);
  }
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
