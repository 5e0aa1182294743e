import { pointingAt } from "./scene.js";
import { describeHint } from "./speech.js";

/** The help that the player has asked for: a hint, in two steps, and the odds. */
export class Coach {
  /** @type {import("./views.js").Hint | null} */
  hint = null;
  answered = false;
  wantsOdds = false;
  /** @type {string[] | null} */
  odds = null;
  #app;
  /** The rows that the hint was given for. */
  #rows = "";

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  get available() {
    return this.#app.showsGame && this.#app.session.playing;
  }

  get highlights() {
    return this.hint ? pointingAt(this.answered ? this.hint.cell : null, this.hint.clues) : [];
  }

  /** Drop what no longer fits the board. */
  follow() {
    const { view, playing } = this.#app.session;
    if (view.rows.join() !== this.#rows) this.hint = null;
    this.#rows = view.rows.join();
    if (!playing) this.odds = null;
  }

  /** Help is never carried into the next game, which it would mark as helped. */
  dismiss() {
    this.hint = null;
    this.odds = null;
    this.wantsOdds = false;
  }

  /** The first press shows where to look, the second the answer. */
  nextHint() {
    const { session, screen } = this.#app;
    return this.#app.request(async () => {
      if (!this.available) return;
      this.answered = this.hint !== null;
      const hint = this.hint ?? (await session.send("hint")).hint;
      this.hint = hint;
      screen.say(describeHint(hint, this.answered));
      const cell = this.answered ? hint.cell : hint.clues[0];
      if (cell) screen.board.panTo(cell);
    });
  }

  toggleOdds() {
    return this.#app.request(async () => {
      if (!this.available) return;
      this.wantsOdds = !this.wantsOdds;
      await this.refreshOdds();
    });
  }

  async refreshOdds() {
    const { session } = this.#app;
    try {
      this.odds = this.wantsOdds && session.playing ? (await session.send("odds")).odds : null;
    } catch (error) {
      this.odds = null;
      this.wantsOdds = false;
      throw error;
    }
  }
}
