/** The format of a saved game. */

import { BOARDS } from "#build";
import { dayOf, today } from "../ui/dates.js";

/**
 * The transcript is the game: `pages` full pages under keys of their own, and then `tail`.
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} id
 * @property {string} revision
 * @property {number} pages
 * @property {string} tail
 * @property {number} clockMs
 * @property {boolean} paused
 * @property {boolean} flagMode
 * @property {boolean} left another game was started in its place
 * @property {string} [frame] its place among the frames of the page that it was played in
 * @property {number} [endedMs]
 * @property {boolean} [filed] whether the ledger has it as it is now
 * @property {boolean} [gavePuzzles] see `isLegacy`
 * @property {number} savedAt a time, but later than that of every game saved before
 * @property {Picture} picture
 */

/**
 * What is painted until Python is up.
 * @typedef {Pick<GameView, "level" | "rows" | "minesLeft">
 *   & Partial<Pick<GameView, "status" | "start" | "lastCell" | "helped" | "result">>} Picture
 * @import { GameView } from "../bridge/bridge.js"
 */

export const VERSION = 2;

/**
 * It keeps its version until Python has read it and it is saved again.
 * @param {any} old
 * @returns {Saved}
 */
export function fromVersion1({ id, record, clockMs, paused, picture }) {
  const transcript = {
    revision: "",
    pages: 0,
    tail: typeof record === "string" ? `${record}\n` : "",
  };
  const rest = { paused: paused === true, flagMode: false, left: false, savedAt: 0 };
  // Its picture has no status, and one that shows numbers must not be taken for a new board.
  const status = /\d/.test(picture?.rows) ? "playing" : "ready";
  return { version: 1, id, clockMs, picture: { status, ...picture }, ...transcript, ...rest };
}

/** @param {unknown} id */
export function isId(id) {
  return typeof id === "string" && /^\w{1,40}$/.test(id);
}

/** @param {any} saved */
export function isWhole({ id, pages, tail, clockMs, savedAt, picture }) {
  const rows = picture?.rows;
  const fits = (/** @type {{length: number}} */ { length }) => length && length <= BOARDS.maxSide;
  return Boolean(
    isId(id) &&
      typeof tail === "string" &&
      [pages, clockMs, savedAt].every((count) => Number.isSafeInteger(count) && count >= 0) &&
      Array.isArray(rows) &&
      fits(rows) &&
      rows.every((row) => typeof row === "string" && fits(row) && row.length === rows[0].length),
  );
}

/** Whether the ledger may be waiting for it. @param {Saved} saved */
export function isUnfiled({ filed, picture }) {
  return (
    !filed && Boolean(picture.result || (picture.level === "daily" && picture.status === "playing"))
  );
}

/** Whether it was last saved before there was a ledger, when a journal may have counted it. @param {Saved} saved */
export const isLegacy = ({ filed, gavePuzzles }) => filed === undefined || gavePuzzles === true;

/** Whether it ended before today. One from an earlier release is shown once more. @param {Saved} saved */
export function isOfAnEarlierDay(saved) {
  const { picture, endedMs } = saved;
  return Boolean(
    picture.result && endedMs && !isLegacy(saved) && dayOf(new Date(endedMs)) < today(),
  );
}
