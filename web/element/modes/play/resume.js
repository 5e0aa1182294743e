/** Takes games that were left, in storage or in the ledger, to Python. */

import { ask, newIdentity } from "../../bridge/ask.js";
import { Refusal } from "../../bridge/refusal.js";

/**
 * @import { Played } from "../../bridge/bridge.js"
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { SavedGames } from "../../storage/saved-games.js"
 * @typedef {{saved: Saved, played: Played}} Resumed `played` has the whole transcript
 */

/**
 * @param {SavedGames} savedGames
 * @param {Saved | null} saved
 * @param {{withOdds?: boolean, dailyOf?: string | null}} [how]
 * @returns {Promise<Resumed | null>} null if it cannot be read, of which the player is told
 */
export async function resume(savedGames, saved, { withOdds = false, dailyOf = null } = {}) {
  if (!saved) return null;
  const transcript = savedGames.transcriptOf(saved);
  const identity = { id: saved.id, date: Date.now() };
  try {
    const played = await ask("play.resume", { transcript, identity, withOdds, dailyOf });
    const addition = { ...played.addition, lines: transcript + played.addition.lines };
    return { saved, played: { ...played, addition } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    savedGames.setAside(saved, error.words);
    return null;
  }
}

/**
 * The game that this visit opens with, if one was saved.
 * @param {SavedGames} savedGames
 * @param {string | null} dailyOf today, if the host page asks for the daily board
 */
export async function resumeLatest(savedGames, dailyOf) {
  for (let saved = savedGames.toResume(); saved; saved = savedGames.toResume()) {
    const resumed = await resume(savedGames, saved, { dailyOf });
    if (resumed) return resumed;
  }
  return null;
}

/**
 * The player's try at this day's board if that has not ended, and else a new one.
 * @param {SavedGames} savedGames
 * @param {import("../../ledger/ledger.js").Ledger} ledger
 * @param {string} date
 * @returns {Promise<Played>}
 */
export async function resumeDaily(savedGames, ledger, date) {
  const kept = (await ledger.ofDay(date)).map(({ id }) => ledger.record(id).catch(() => null));
  const records = (await Promise.all(kept)).flatMap((record) => record ?? []);
  const tries = savedGames.all().filter(({ picture }) => picture.level === "daily");
  const saved = tries.map((it) => ({
    transcript: savedGames.transcriptOf(it),
    clockMs: it.clockMs,
  }));
  return ledger.ask("play.daily", { date, records, saved, identity: newIdentity() });
}
