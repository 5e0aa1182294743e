import { Refusal } from "./engine.js";
import { describeMove } from "./speech.js";
import { SAID } from "./text.js";

/** @import { Cell, Gesture } from "./views.js" */

/** Passes the player's clicks and undos to Python, and says what came of them. */
export class Moves {
  flagMode = false;
  /**
   * Clicks that wait for Python to start.
   * @type {Cell[]}
   */
  waiting = [];
  /**
   * The first reveal for which no board without guesses was found.
   * @type {{cell: Cell, cause: string} | null}
   */
  undealt = null;
  #app;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  toggleFlagMode() {
    this.flagMode = !this.flagMode;
    this.#app.draw();
  }

  /**
   * @param {Gesture} gesture
   * @param {Cell} cell
   */
  click(gesture, cell, flagMode = this.flagMode) {
    const { session, options, screen, coach } = this.#app;
    const fields = { gesture, x: cell[0], y: cell[1], flagMode, chording: options.now.chording };
    if (!session.record) {
      this.waiting.push(cell);
      this.#app.draw();
    }
    return this.#app.request(async () => {
      this.waiting = [];
      this.undealt = null;
      const before = session.view;
      try {
        await session.send("click", fields);
      } catch (error) {
        if (!(error instanceof Refusal && error.kind === "DealingError")) throw error;
        this.undealt = { cell, cause: error.message };
        return screen.say(error.message);
      }
      if (!before.result) screen.say(describeMove(before, session.view, cell));
      await coach.refreshOdds();
    });
  }

  acceptOrdinaryBoard() {
    if (!this.undealt) return;
    this.#app.request(() => this.#app.session.send("allow-guesses"));
    this.click("primary", this.undealt.cell, false);
  }

  undo() {
    const { session, screen, coach } = this.#app;
    return this.#app.request(async () => {
      if (!this.#app.showsGame || !session.view.canUndo) return;
      await session.send("undo");
      screen.say(`${SAID.undone} ${SAID.minesLeft(session.view)}`);
      await coach.refreshOdds();
    });
  }
}
