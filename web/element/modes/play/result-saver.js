/** Takes games to the ledger. Doing that twice does no harm, so whatever is in doubt is done again. */

import { Refusal } from "../../bridge/refusal.js";
import { Transcript } from "../../bridge/transcript.js";
import { reviewGame, reviewLeftovers } from "../../ledger/coaching.js";
import { DatabaseError } from "../../storage/database.js";
import { isLegacy, isUnfiled } from "../../storage/saved-game.js";

/**
 * @import { Filed } from "../../bridge/bridge.js"
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { Game } from "./game.js"
 */

const GAMES_WORTH_A_BACKUP = 5;

export class ResultSaver {
  #page;
  #savedGames;
  #choices;

  /**
   * @param {Pick<import("../mode.js").Page, "ledger" | "offers" | "redraw">} page
   * @param {import("../../storage/saved-games.js").SavedGames} savedGames
   * @param {import("../../storage/choices.js").Choices} choices
   */
  constructor(page, savedGames, choices) {
    this.#page = page;
    this.#savedGames = savedGames;
    this.#choices = choices;
  }

  /**
   * What the game adds, and how it compares. This does not wait for the database.
   * @param {Transcript} transcript
   * @param {number | null} nowMs null if the ledger has it already
   */
  prepare(transcript, nowMs) {
    const { overview, best } = this.#page.ledger;
    return transcript.ask("results.file", { summary: overview.summary, best, nowMs });
  }

  /** The game has just ended, or begun as a daily. @type {(game: Game, filed: Filed) => Promise<void>} */
  async finish(game, filed) {
    const { id, transcript, view } = game;
    game.honours = filed.honours;
    await this.#store(id, transcript, filed);
    if (view.result && (await this.#isBackupDue())) {
      game.offersBackup = true;
      this.#choices.choose({ gamesAtBackup: this.#page.ledger.overview.games });
    }
    this.#page.redraw();
    if (view.result) await reviewGame(this.#page.ledger, transcript);
  }

  /** A daily that is under way goes to the ledger as it is left, so it can go on anywhere. @param {Game} game */
  async fileTry({ id, hasRow, playing, transcript }) {
    if (hasRow && playing && !this.#savedGames.read(id)?.filed)
      await this.#store(id, transcript, await this.prepare(transcript, Date.now()));
  }

  /** Show how a game that had ended already compares with the others. @param {Game} game */
  async compare(game) {
    if (!game.view.result) return;
    await this.#page.ledger.sync(); // after a quick reload, the game is still in the outbox
    if (!game.view.result) return; // Undo came meanwhile
    const { honours } = await this.prepare(game.transcript, null);
    game.honours ??= honours;
    this.#page.redraw();
  }

  /** Finish whatever a tab that was closed or killed has left undone. */
  async fileLeftovers() {
    const leftovers = this.#savedGames.all().filter(isUnfiled).reverse();
    await this.#page.ledger.sync();
    for (const saved of leftovers) {
      await this.#fileLeftover(saved).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        // Any other refusal is of a game that has no row, or that is reported when it is opened.
        if (!(error instanceof DatabaseError)) this.#savedGames.markFiled(saved.id, saved.revision);
      });
    }
    this.#page.redraw();
    await reviewLeftovers(this.#page.ledger);
  }

  /** @param {Saved} saved */
  async #fileLeftover(saved) {
    const [{ id, revision, endedMs = null }, { ledger }] = [saved, this.#page];
    const transcript = new Transcript(this.#savedGames.transcriptOf(saved), revision);
    if (!isLegacy(saved))
      return this.#store(id, transcript, await this.prepare(transcript, endedMs ?? Date.now()));
    const game = { revision, transcript: transcript.text };
    const { batch, past } = await ledger.ask("results.leftover", { game, endedMs });
    if (!batch) await ledger.merge(past);
    if (!batch || (await ledger.add(batch))) this.#savedGames.markFiled(id, revision);
  }

  /** @type {(id: string, transcript: Transcript, filed: Filed) => Promise<void>} */
  async #store(id, { revision }, { batch, best }) {
    const { ledger } = this.#page;
    const adding = batch && ledger.add(batch);
    ledger.best = best;
    if (await adding) this.#savedGames.markFiled(id, revision);
  }

  /** Whether there is twice as much to lose as at the last offer, and the browser may drop it. */
  async #isBackupDue() {
    const enough = Math.max(GAMES_WORTH_A_BACKUP, 2 * this.#choices.remembered.gamesAtBackup);
    if (this.#page.ledger.overview.games < enough || !this.#page.offers("games")) return false;
    return !(await navigator.storage?.persisted?.().catch(() => false));
  }
}
