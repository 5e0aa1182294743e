import { BOARDS } from "#build";
import { Stored } from "./stored.js";
import { NOTICES } from "./text.js";

/**
 * The record is the game. The picture is only there to be painted before Python is up.
 * @typedef {object} Saved
 * @property {string} record
 * @property {number} clockMs
 * @property {boolean} paused
 * @property {{level: string, rows: string[], minesLeft: number}} picture
 */

const VERSION = 1;

/** The keys of the elements on this page, so that two alike do not share one game. */
const claimed = new Set();

/** @param {any} saved */
function isWhole({ record, clockMs, picture }) {
  if (record === null) return true;
  const rows = picture?.rows;
  const fits = (/** @type {{length: number}} */ { length }) => length && length <= BOARDS.maxSide;
  return Boolean(
    typeof record === "string" &&
      Number.isSafeInteger(clockMs) &&
      clockMs >= 0 &&
      Array.isArray(rows) &&
      fits(rows) &&
      rows.every((row) => typeof row === "string" && fits(row) && row.length === rows[0].length),
  );
}

export class SavedGame {
  #key;
  #stored;

  /**
   * @param {string} key
   * @param {(notice: string) => void} notify
   */
  constructor(key, notify) {
    this.#key = key;
    for (let twin = 2; claimed.has(this.#key); twin++) this.#key = `${key}#${twin}`;
    this.#stored = new Stored(this.#key, NOTICES.stored.game, notify);
    this.claim(true);
  }

  /** @param {boolean} held */
  claim(held) {
    if (held) claimed.add(this.#key);
    else claimed.delete(this.#key);
  }

  /** @returns {Saved | null} */
  read() {
    const saved = this.#stored.read(VERSION, isWhole);
    return saved?.record ? saved : null;
  }

  /** @param {string} cause */
  passOver(cause) {
    this.#stored.passOver(cause);
  }

  /** @param {Saved | null} saved null while there is nothing worth resuming */
  write(saved) {
    if (this.#stored.changedElsewhere) this.read();
    this.#stored.write(JSON.stringify({ version: VERSION, record: null, ...saved }));
  }

  /**
   * Like `write`, but it does not undo a clearing of the site's data.
   * @param {Saved} saved
   */
  refresh(saved) {
    if (this.#stored.read(VERSION, isWhole)) this.write(saved);
  }
}
