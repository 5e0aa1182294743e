import { causeOf, Refusal } from "./engine.js";
import { NOTICES } from "./text.js";

/** What has gone wrong, kept in view until the player dismisses it or starts another game. */
export class Notices {
  /** @type {Set<string>} */
  #shown = new Set();
  #lastReport = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    // Later, since storage may speak up while the game is still being put together.
    this.#onChange = () => queueMicrotask(onChange);
  }

  get text() {
    return [...this.#shown].join(" ");
  }

  /** @param {string} notice */
  add = (notice) => {
    this.#shown.add(notice);
    this.#onChange();
  };

  /** @param {unknown} error */
  report = (error) => {
    this.#shown.delete(this.#lastReport);
    this.#lastReport = error instanceof Refusal ? error.message : NOTICES.fault(causeOf(error));
    this.add(this.#lastReport);
    if (!(error instanceof Refusal)) console.error(error);
  };

  /** @param {(notice: string) => boolean} [which] */
  remove(which = () => true) {
    this.#shown = new Set([...this.#shown].filter((notice) => !which(notice)));
    this.#onChange();
  }
}
