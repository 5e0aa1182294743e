import { StoredValue } from "./stored-value.js";

const VERSION = 1;

/** @param {any} value */
const isScore = (value) => Number.isSafeInteger(value.best) && value.best >= 0;

export class BestScore {
  #stored;

  /**
   * @param {string} storageKey
   * @param {import("./local-store.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.#stored = new StoredValue(`${storageKey}:best`, "best", notify);
  }

  /** Read afresh, so that it is right after a win in another tab. @returns {number} */
  get value() {
    return this.#stored.read(VERSION, isScore)?.best ?? 0;
  }

  /** @param {number} best */
  raiseTo(best) {
    if (best > this.value) this.#write(best);
  }

  /** Takes in the scores that were set while the usual key could not be read. */
  gather() {
    const all = this.#stored.readAll(VERSION, isScore).map(({ best }) => best);
    this.raiseTo(Math.max(0, ...all));
    // A value after an unreadable one records that the player has been told.
    if (this.#stored.passedOver && this.#stored.text === null) this.#write(0);
  }

  /** @param {number} best */
  #write(best) {
    this.#stored.write(JSON.stringify({ format: "minesweeper-score", version: VERSION, best }));
  }

  erase() {
    this.#stored.erase();
  }
}
