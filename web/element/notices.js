import { Refusal, wordsOf } from "./bridge/refusal.js";

/** @import { Words } from "./i18n/words.js" */

/** It stays true for the whole visit, so a new game does not clear it. */
const LASTING = "notice.not-kept";

/** What has gone wrong, kept in view until the player dismisses it or starts another game. */
export class Notices {
  /** @type {Words[]} */
  #shown = [];
  /** @type {Words | null} */
  #lastReport = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    // Later, since storage may speak up while the game is being put together or drawn.
    this.#onChange = () => queueMicrotask(onChange);
  }

  /** Each notice once, however often it was given. */
  get words() {
    return [...new Map(this.#shown.map((it) => [JSON.stringify(it), it])).values()].flat();
  }

  /** @param {Words} notice */
  add = (notice) => {
    this.#shown.push(notice);
    this.#onChange();
  };

  /** @param {unknown} error */
  report = (error) => {
    this.dropReport();
    this.#lastReport = wordsOf(error);
    this.add(this.#lastReport);
    if (!(error instanceof Refusal)) console.error(error);
  };

  dropReport() {
    this.remove((notice) => notice === this.#lastReport);
  }

  get passing() {
    return this.#shown.filter(([{ id }]) => id !== LASTING);
  }

  /** @param {(notice: Words) => boolean} [which] */
  remove(which = () => true) {
    if (!this.#shown.some(which)) return;
    this.#shown = this.#shown.filter((notice) => !which(notice));
    this.#onChange();
  }
}
