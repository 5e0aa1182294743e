import { BOARDS } from "#build";
import { Drawer, parsed } from "./drawer.js";
import { Stored } from "./stored.js";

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
 * @property {number} [endedMs] the time by which it is counted and filed
 * @property {boolean} [filed] it has ended, and is in the history
 * @property {boolean} [gavePuzzles]
 * @property {number} savedAt
 * @property {Picture} picture
 */

/**
 * What is painted until Python is up.
 * @typedef {Pick<GameView, "level" | "rows" | "minesLeft">
 *   & Partial<Pick<GameView, "status" | "start" | "helped" | "result">>} Picture
 * @import { GameView } from "../engine/bridge.js"
 */

export const VERSION = 2;

/** The slots of the elements on this page, so that identical ones do not share a game. */
const claimed = new Set();

/** The saved games of one kind of element, each under its id. `shelving.js` writes them. */
export class Shelf {
  #slot;
  #firstChoice;

  /**
   * @param {string} slot
   * @param {import("./drawer.js").Notify} notify
   */
  constructor(slot, notify) {
    this.#slot = this.#firstChoice = slot;
    for (let twin = 2; claimed.has(this.#slot); twin++) this.#slot = `${slot}#${twin}`;
    this.claim(true);
    this.bookmarkKey = this.#slot + placeInParent();
    this.notify = notify;
    this.drawer = new Drawer(notify);
    /** Version 1 had one game for each slot, under the slot's own key. */
    this.lone = new Stored(this.#slot, "game", notify);
  }

  /** @param {boolean} held */
  claim(held) {
    if (held) claimed.add(this.#slot);
    else claimed.delete(this.#slot);
  }

  get hasLostItsTwin() {
    return claimed.has(this.#slot) && !claimed.has(this.#firstChoice);
  }

  /** With no id, it is the key of the notes. */
  keyOf(id = "") {
    return `${this.#slot}@${id}`;
  }

  /** The ids of games that were thrown out, and of those that cannot be read. */
  get notes() {
    const notes = parsed(this.drawer.get(this.keyOf()));
    /** @type {(list: unknown) => string[]} */
    const ids = (list) => (Array.isArray(list) ? list : []);
    return { ended: ids(notes?.ended), unreadable: ids(notes?.unreadable) };
  }

  /** This tab's game, and the one before it. @type {{id?: string | null, previous?: string | null}} */
  get bookmark() {
    try {
      return parsed(sessionStorage.getItem(this.bookmarkKey)) ?? {};
    } catch {
      return {};
    }
  }

  ids() {
    const prefix = this.keyOf();
    const ours = [...this.drawer.keys()].filter((key) => key.startsWith(prefix));
    const { unreadable } = this.notes;
    const names = ours.map((key) => key.slice(prefix.length));
    return names.filter((id) => isId(id) && !unreadable.includes(id));
  }

  /**
   * @param {string} id
   * @returns {Saved | null}
   */
  read(id) {
    const saved = parsed(this.drawer.get(this.keyOf(id)));
    return saved?.version === VERSION && saved.id === id && isWhole(saved) ? saved : null;
  }

  /** Latest first. */
  all() {
    const games = this.ids().flatMap((id) => this.read(id) ?? []);
    return games.sort((one, other) => other.savedAt - one.savedAt);
  }

  /** The game to open with: this tab's own, else the latest that nobody has finished or left. */
  toResume() {
    const lone = this.lone.read(1, (old) => old.record === null || isWhole(fromVersion1(old)));
    const games = this.all();
    if (lone?.record) {
      // A tab of the release before may have played on in a game that has been saved again.
      const again = this.read(lone.id);
      const isOver = again?.picture.result || this.notes.ended.includes(lone.id);
      if (!isOver && lone.clockMs > (again?.clockMs ?? -1)) return fromVersion1(lone);
    }
    const { id, previous } = this.bookmark;
    // A tab with a game for Undo to bring back takes no other in its place.
    const others = games.filter((saved) => !previous || saved.id === previous);
    return (
      games.find((saved) => saved.id === id) ??
      others.find((saved) => !saved.left && !saved.picture.result) ??
      (others[0]?.left === false ? others[0] : null)
    );
  }
}

/**
 * It keeps its version until Python has read it and it is saved again.
 * @param {any} old
 * @returns {Saved}
 */
function fromVersion1({ id, record, clockMs, paused, picture }) {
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
function isId(id) {
  return typeof id === "string" && /^\w{1,40}$/.test(id);
}

/** @param {any} saved */
function isWhole({ id, pages, tail, clockMs, savedAt, picture }) {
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

/** Frames of one tab share sessionStorage, so each is told by its place among them. */
function placeInParent() {
  for (let place = 0; parent !== window && place < parent.length; place++) {
    if (parent[place] === window) return `/${place}`;
  }
  return "";
}
