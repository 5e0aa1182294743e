import { BOARDS } from "#build";
import { Stored } from "./stored.js";
import { NOTICES } from "./text.js";

/**
 * The record is the game. The picture is only there to be painted before Python is up.
 * @typedef {object} Saved
 * @property {string} id the same in every tab that has resumed this game
 * @property {string} record
 * @property {number} clockMs
 * @property {boolean} paused
 * @property {{level: string, rows: string[], minesLeft: number}} picture
 */

const VERSION = 1;

/** The keys of the elements on this page, so that two alike do not share one game. */
const claimed = new Set();

/** @param {any} saved */
function isWhole({ id, record, clockMs, picture }) {
  if (record === null) return true;
  const rows = picture?.rows;
  const fits = (/** @type {{length: number}} */ { length }) => length && length <= BOARDS.maxSide;
  return Boolean(
    typeof id === "string" &&
      typeof record === "string" &&
      Number.isSafeInteger(clockMs) &&
      clockMs >= 0 &&
      Array.isArray(rows) &&
      fits(rows) &&
      rows.every((row) => typeof row === "string" && fits(row) && row.length === rows[0].length),
  );
}

/**
 * Whether `one` is the same game as `other`, played further. A record only ever grows.
 * @param {Saved} one
 * @param {Saved} other
 */
export function isAhead(one, other) {
  if (one.id !== other.id) return false;
  return (one.record.length - other.record.length || one.clockMs - other.clockMs) > 0;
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

  get key() {
    return this.#stored.key;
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
   * Like `write`, but it undoes neither a clearing of the site's data nor another tab's moves.
   * @param {Saved} saved
   */
  refresh(saved) {
    const kept = this.#stored.read(VERSION, isWhole);
    if (kept && !isAhead(kept, saved)) this.write(saved);
  }
}
