import { askLater } from "./jobs.js";

/** @import { Clicks, Seconds, SpeedReport, Spent } from "./bridge.js" */

/** What Python makes of a finished game's speed, as far as it has come. */
export class SpeedStudy {
  /** @type {SpeedReport | null} */
  report = null;
  /** @type {Spent[] | null} */
  spent = null;
  /** @type {Clicks | null} */
  route = null;
  /** @type {Seconds["next"]} */
  #timing = null;
  #isWanted = () => false;
  #isRunning = false;
  #game;

  /** @param {import("./transcript.js").Transcript} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Go on from where it stopped, for as long as anyone is looking.
   * @param {() => boolean} isWanted
   * @param {() => void} onProgress
   */
  async run(isWanted, onProgress) {
    this.#isWanted = isWanted;
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#isWanted() && !this.#isWhole) if (await this.#advance()) onProgress();
    } finally {
      this.#isRunning = false;
    }
  }

  watchRoute() {
    return this.#game.ask("speed.watch_route", {});
  }

  get #isWhole() {
    return Boolean(this.spent && (this.route || !this.report?.hasRoute));
  }

  /** One slice, and whether there is more to show. */
  async #advance() {
    const game = this.#game;
    if (!this.report) this.report = await game.ask("speed.report", {}, askLater);
    else if (!this.spent) {
      const { next, spent } = await game.ask("speed.seconds", { timing: this.#timing }, askLater);
      this.#timing = next;
      this.spent = next ? null : spent;
      return !next;
    } else this.route = (await game.ask("speed.route", {}, askLater)).clicks;
    return !this.spent || this.route !== null;
  }
}
