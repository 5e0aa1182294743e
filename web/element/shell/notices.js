import { Refusal, wordsOf } from "../engine/refusal.js";
import { sayAll } from "../ui/words.js";
import { loadSecondPaint } from "./lazy.js";

/** @import { Words } from "../ui/words.js" */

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

  get text() {
    return [...new Set(this.#shown.map(sayAll))].join(" ").trim();
  }

  /** @param {Words} notice */
  add = (notice) => {
    this.#shown.push(notice);
    this.#onChange();
    loadSecondPaint().then(this.#onChange, () => {}); // for its words
  };

  /** @param {unknown} error */
  report = (error) => {
    this.remove((notice) => notice === this.#lastReport);
    this.#lastReport = wordsOf(error);
    this.add(this.#lastReport);
    if (!(error instanceof Refusal)) console.error(error);
  };

  clearPassing() {
    this.remove(([{ id }]) => id !== LASTING);
  }

  /** @param {(notice: Words) => boolean} [which] */
  remove(which = () => true) {
    this.#shown = this.#shown.filter((notice) => !which(notice));
    this.#onChange();
  }
}
