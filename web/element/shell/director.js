import { loadDialogs } from "./lazy.js";

/**
 * @import { Mode, Stage } from "../modes/mode.js"
 * @import { Play } from "../modes/play/play.js"
 * @import { Errands, Reading } from "./errands.js"
 * @import { Screen } from "./screen.js"
 */

/**
 * @typedef {object} Parts made after the director, since they need its stage
 * @property {Play} play
 * @property {Screen} screen
 * @property {import("./notices.js").Notices} notices
 * @property {import("./language.js").Language} language
 * @property {import("../storage/choices.js").Choices} choices
 */

/** @typedef {Pick<Stage, "draw" | "report" | "ledger" | "offers" | "voice" | "showDialog" | "attempt" | "leave">} FirstStage */

/** Decides what is in front of the player: the game in hand, another mode, or a dialog. */
export class Director {
  /** A mode that borrows the board, and leaves the game in hand as it is. @type {Mode | null} */
  visitor = null;
  #tasks = 0;
  #dialogs = 0;
  #hidden = true;
  /** @type {Errands | undefined} */
  #errands;
  #parts;
  #onVisitEnd;
  #loadWords;

  /**
   * @param {() => Parts} parts
   * @param {Pick<Stage, "draw" | "report" | "ledger" | "offers" | "voice"> & {onVisitEnd: () => void, loadWords: () => Promise<unknown>}} shell
   */
  constructor(parts, { onVisitEnd, loadWords, ...shell }) {
    this.#parts = parts;
    this.#onVisitEnd = onVisitEnd;
    this.#loadWords = loadWords;
    /** @type {FirstStage} */
    const first = {
      ...shell,
      showDialog: async (name) => (await this.loadErrands())?.show(name),
      attempt: (task) => this.#attempt(task),
      leave: () => this.show(null),
    };
    /** `later-stage.js` adds the rest, before any part that uses it has loaded. */
    this.stage = /** @type {Stage} */ (first);
  }

  /** @returns {Mode} */
  get mode() {
    return this.visitor ?? this.#parts().play;
  }

  /** @param {boolean} hidden */
  setHidden(hidden) {
    this.#hidden = hidden;
    this.#followSight();
  }

  /** @param {1 | -1} change */
  countDialog(change) {
    this.#dialogs += change;
    this.#followSight();
  }

  /**
   * @param {string | Blob} source
   * @param {(reading: Reading) => Reading} guard tells the player if it cannot be read
   */
  async open(source, guard = this.stage.attempt) {
    const opened = await guard(this.#parts().play.read(source));
    return Boolean(opened && (await this.stage.showOpened(opened)));
  }

  async loadErrands() {
    const loading = () => Promise.all([loadDialogs(), this.#loadWords()]);
    const loaded = this.#errands ? null : await this.#attempt(loading());
    this.#errands ??= loaded?.[0].errands(this, this.#parts());
    return this.#errands;
  }

  /** @param {Mode | null} visitor */
  show(visitor) {
    if (this.visitor) this.#onVisitEnd();
    this.visitor?.close();
    this.visitor = visitor;
    this.#followSight();
    this.stage.draw();
  }

  #followSight() {
    this.#parts().play.setAway(this.#hidden || this.visitor !== null || this.#dialogs > 0);
  }

  /**
   * @template T
   * @param {Promise<T>} task
   */
  async #attempt(task) {
    const { screen } = this.#parts();
    screen.setBusy(++this.#tasks > 0);
    const outcome = await task.catch((error) => void this.stage.report(error));
    this.stage.draw();
    screen.setBusy(--this.#tasks > 0);
    return outcome;
  }
}
