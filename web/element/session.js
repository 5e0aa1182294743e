import { Clock } from "./clock.js";
import { ask, Refusal } from "./engine.js";
import { preview } from "./preview.js";
import { isAhead } from "./saved-game.js";

/**
 * @import { Results } from "./results.js"
 * @import { Saved, SavedGame } from "./saved-game.js"
 * @import { GameReply, View } from "./views.js"
 */

/**
 * @typedef {object} Surroundings
 * @property {Promise<void>} up kept when Python is
 * @property {SavedGame} saved
 * @property {Results} results
 * @property {() => void} onChange
 * @property {(before: View) => void} onMove
 * @property {(error: unknown) => void} onError
 */

/** The game in hand: Python's latest view of it, its record, and its clock. */
export class Session {
  /** @type {View} */
  view;
  /** Empty until Python has answered. */
  record = "";
  paused = false;
  #id = "";
  #away = false;
  #clock;
  #with;
  /** @type {Promise<unknown>} */
  #queue;

  /**
   * @param {Surroundings} surroundings
   * @param {View} view to show until Python answers
   */
  constructor(surroundings, view) {
    this.#with = surroundings;
    this.#clock = new Clock(surroundings.onChange);
    this.#queue = surroundings.up;
    this.view = view;
  }

  get seconds() {
    return this.view.result?.seconds ?? Math.floor(this.#clock.ms / 1000);
  }

  get playing() {
    return this.view.status === "playing";
  }

  /**
   * Tasks run one at a time and in order, from the moment that Python is up.
   * @template T
   * @param {() => T | Promise<T>} task
   */
  enqueue(task) {
    const done = this.#queue.then(task).catch((error) => void this.#with.onError(error));
    this.#queue = done.then(() => {});
    return done;
  }

  /** Show the saved game as it looked, while Python starts. */
  previewSaved() {
    const saved = this.#with.saved.read();
    if (!saved) return;
    const { level, rows, minesLeft } = saved.picture;
    this.view = preview({ level, rows, minesLeft, untouched: false });
    this.#clock.stopAt(saved.clockMs);
    this.paused = saved.paused === true;
  }

  /** Show the board that Python will deal once it is up. @param {View} view */
  showMeanwhile(view) {
    this.view = view;
    this.paused = false;
    this.#clock.stopAt(0);
    this.#with.onChange();
  }

  /** @returns {Promise<boolean>} whether there was a game to resume */
  async resume() {
    for (let saved = this.#with.saved.read(); saved; saved = this.#with.saved.read()) {
      try {
        await this.#takeUp(saved);
        return true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#with.saved.passOver(error.message);
      }
    }
    return false;
  }

  /** Follow another tab that has resumed this game, so that it has one course and one end. */
  catchUp() {
    // Read now: by its turn, the other tab may have gone on to a new game.
    const saved = this.record && this.#with.saved.read();
    if (!saved) return;
    this.enqueue(async () => {
      if (isAhead(saved, this.#saved())) await this.#takeUp(saved);
    });
  }

  /** @param {Saved} saved */
  async #takeUp(saved) {
    const reply = await ask("show", { record: saved.record });
    this.#id = saved.id;
    this.#clock.stopAt(Math.max(saved.clockMs, reply.view.lastMs));
    this.#accept(reply);
  }

  /** Put another game in this one's place. @param {GameReply} reply */
  begin(reply) {
    this.#id = Math.random().toString(36).slice(2);
    this.#clock.stopAt(0);
    this.paused = false;
    this.#accept(reply);
    this.#save();
  }

  /**
   * Send a request about this game, and take in the view that comes back.
   * @param {string} op
   * @param {object} [fields]
   */
  async send(op, fields) {
    const before = this.view;
    const reply = await ask(op, { record: this.record, atMs: this.#clock.ms, ...fields });
    try {
      if (reply.view.result && !before.result) {
        this.#clock.stopAt(reply.view.lastMs);
        // First, so that whoever sees the end also sees the best score that follows from it.
        await this.#with.results.count(reply.record);
      }
    } finally {
      this.#accept(reply);
      this.#save();
      this.#with.onMove(before);
    }
    return reply;
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused && this.playing;
    this.#hold();
    this.#with.onChange();
  }

  /** The board is out of sight, or back in it. @param {boolean} away */
  setAway(away) {
    if (away === this.#away) return;
    this.#away = away;
    this.#hold();
    if (!away) this.catchUp();
  }

  #hold() {
    this.#runClock();
    if (this.playing) this.#with.saved.refresh(this.#saved());
  }

  /** @param {GameReply} reply */
  #accept({ record, view }) {
    this.record = record;
    this.view = view;
    this.paused &&= this.playing;
    this.#runClock();
    this.#with.onChange();
  }

  #runClock() {
    this.#clock.run(this.playing && !this.paused && !this.#away);
  }

  #save() {
    this.#with.saved.write(this.view.untouched ? null : this.#saved());
  }

  #saved() {
    const { level, rows, minesLeft } = this.view;
    const picture = { level, rows, minesLeft };
    const { record, paused } = this;
    return { id: this.#id, record, clockMs: this.#clock.ms, paused, picture };
  }
}
