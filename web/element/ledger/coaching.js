/** What the coach adds to the ledger. */

import { askLater } from "../bridge/jobs.js";
import { Refusal } from "../bridge/refusal.js";
import { Transcript } from "../bridge/transcript.js";

/**
 * @import { Reviewed } from "../bridge/bridge.js"
 * @import { Ledger } from "./ledger.js"
 */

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
