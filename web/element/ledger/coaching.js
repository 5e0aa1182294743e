/** What the coach adds to the ledger, and what practice takes from it. */

import { askLater } from "../bridge/jobs.js";
import { Refusal } from "../bridge/refusal.js";
import { Transcript } from "../bridge/transcript.js";

/**
 * @import { Occasion, Reviewed } from "../bridge/bridge.js"
 * @import { Ledger } from "./ledger.js"
 */

const PUZZLES_ON_OFFER = 40;

/**
 * Add a finished game's findings and puzzles. It goes in slices, so the next game need not wait.
 * @param {Ledger} ledger
 * @param {Transcript} game
 */
export async function reviewGame(ledger, game) {
  /** @type {Reviewed} */
  let reviewed = { next: null, batch: null };
  while (!reviewed.batch)
    reviewed = await game.ask(
      "results.review",
      { search: reviewed.next, nowMs: Date.now() },
      askLater,
    );
  if (reviewed.batch.entries.length) await ledger.add(reviewed.batch);
  await ledger.prune();
}

/** The games whose tab was closed before that was done. @param {Ledger} ledger */
export async function reviewLeftovers(ledger) {
  for (const id of ledger.overview.unreviewed) {
    try {
      const addition = await askLater("history.transcript", { record: await ledger.record(id) });
      await reviewGame(ledger, new Transcript().plus(addition));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // its moves are not to be had
    }
  }
}

/** The rows of the latest puzzles that wait. @param {Ledger} ledger */
export async function waitingPuzzles(ledger) {
  return (await ledger.latest({ lists: ["puzzles"] }, PUZZLES_ON_OFFER)).rows;
}

/** @type {(ledger: Ledger) => Promise<Occasion>} */
export const occasionOf = async (ledger) => ({
  puzzles: await waitingPuzzles(ledger),
  nowMs: Date.now(),
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
});

/**
 * @param {Ledger} ledger
 * @param {import("../bridge/bridge.js").Technique | null} technique
 */
export async function practise(ledger, technique) {
  return ledger.ask("learn.practise", { technique, occasion: await occasionOf(ledger) });
}
