/** Takes games to the ledger. Doing that twice does no harm, so whatever is in doubt is done again. */

import { Refusal } from "../../engine/refusal.js";
import { Transcript } from "../../engine/transcript.js";
import { reviewLeftovers } from "../../ledger/coaching.js";
import { DatabaseError } from "../../storage/database.js";
import { isLegacy, isUnfiled } from "../../storage/saved-game.js";

/**
 * @import { Filed } from "../../engine/bridge.js"
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { Stage } from "../mode.js"
 */

const GAMES_WORTH_A_BACKUP = 5;

export class Filing {
  #ledger;
  #savedGames;

  /**
   * @param {Stage} stage
   * @param {import("../../storage/saved-games.js").SavedGames} savedGames
   */
  constructor({ ledger }, savedGames) {
    this.#ledger = ledger;
    this.#savedGames = savedGames;
  }

  /**
   * What the game adds, and how it compares. This does not wait for the database.
   * @param {Transcript} game
   * @param {number | null} nowMs null if the ledger has it already
   */
  prepare(game, nowMs) {
    const { standing, best } = this.#ledger;
    return game.ask("results.file", { summary: standing.summary, best, nowMs });
  }

  /** @type {(id: string, game: Transcript, filed: Filed) => Promise<void>} */
  async store(id, game, { batch, best }) {
    const adding = batch && this.#ledger.add(batch);
    this.#ledger.best = best;
    if (await adding) this.#savedGames.markFiled(id, game.revision);
  }

  /** @type {(id: string, game: Transcript) => Promise<void>} */
  async file(id, game) {
    await this.store(id, game, await this.prepare(game, Date.now()));
  }

  /** Finish whatever a tab that was closed or killed has left undone. */
  async fileLeftovers() {
    const leftovers = this.#savedGames.all().filter(isUnfiled).reverse();
    await this.#ledger.sync();
    for (const saved of leftovers) {
      const isFiled = await this.#fileLeftover(saved).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        // Any other refusal is of a game that has no row, or that is reported when it is opened.
        return !(error instanceof DatabaseError);
      });
      if (isFiled) this.#savedGames.markFiled(saved.id, saved.revision);
    }
    await reviewLeftovers(this.#ledger);
  }

  /** @param {Saved} saved */
  async #fileLeftover(saved) {
    const { revision, endedMs = null } = saved;
    const transcript = this.#savedGames.transcriptOf(saved);
    if (!isLegacy(saved)) {
      const { batch } = await this.prepare(
        new Transcript(transcript, revision),
        endedMs ?? Date.now(),
      );
      return Boolean(batch && (await this.#ledger.add(batch)));
    }
    const game = { revision, transcript };
    const { batch, past } = await this.#ledger.ask("results.leftover", { game, endedMs });
    if (batch) return this.#ledger.add(batch);
    await this.#ledger.merge(past);
    return true;
  }
}

/**
 * Whether there is something to lose, twice as much as at the last offer, and the browser may drop it.
 * @param {Stage} stage
 * @param {import("../../storage/choices.js").Choices} choices
 */
export async function isBackupDue({ ledger, offers }, choices) {
  const enough = Math.max(GAMES_WORTH_A_BACKUP, 2 * choices.remembered.gamesAtBackup);
  if (ledger.standing.games < enough || !offers("games")) return false;
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
