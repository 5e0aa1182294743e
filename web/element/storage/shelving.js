/** Writes games to a shelf, and keeps it from growing without end. */

import { sentence } from "../ui/words.js";
import { parsed } from "./drawer.js";
import { VERSION } from "./shelf.js";
import { whyUnreadable } from "./stored.js";

/** @import { Saved, Shelf } from "./shelf.js" */

/** A full page is written once, so a move never writes more than this of the transcript. */
const PAGE_CHARS = 4096;
const MOST_OPEN = 12;
const MOST_CLOSED = 6;
const MOST_ENDED_IDS = 1000;

/**
 * @param {Shelf} shelf
 * @param {Saved} saved
 */
export function transcriptOf(shelf, { id, pages, tail }) {
  let text = "";
  for (let page = 0; page < pages; page++) {
    const found = shelf.drawer.get(pageKey(shelf, id, page));
    if (found === null) return ""; // Python then says that it is cut short
    text += found;
  }
  return text + tail;
}

/**
 * @param {Shelf} shelf
 * @param {Omit<Saved, "version" | "pages" | "tail" | "left" | "savedAt">} game
 * @param {string} transcript
 */
export function save(shelf, game, transcript) {
  const pages = Math.floor(transcript.length / PAGE_CHARS);
  for (let page = shelf.read(game.id)?.pages ?? 0; page < pages; page++) {
    const text = transcript.slice(page * PAGE_CHARS, (page + 1) * PAGE_CHARS);
    shelf.drawer.set(pageKey(shelf, game.id, page), text);
  }
  const tail = transcript.slice(pages * PAGE_CHARS);
  write(shelf, { version: VERSION, ...game, pages, tail, left: false, savedAt: Date.now() });
}

/**
 * Change a saved game's fields and keep its moves, whichever tab made them. A removed game stays so.
 * @param {Shelf} shelf
 * @param {string} id
 * @param {Partial<Saved>} changes
 */
export function amend(shelf, id, changes) {
  const saved = shelf.read(id);
  if (saved) write(shelf, { ...saved, ...changes });
}

/**
 * @param {Shelf} shelf
 * @param {Shelf["bookmark"]} bookmark
 */
export function setBookmark(shelf, bookmark) {
  try {
    sessionStorage.setItem(shelf.bookmarkKey, JSON.stringify({ version: 1, ...bookmark }));
  } catch {
    // Then a reload opens the latest game, as a new tab does.
  }
}

/** The game of version 1 has been saved again under its id, or there was none. @param {Shelf} shelf */
export function clearLone({ lone, drawer }) {
  if (drawer.isBehind) return;
  // An empty value after an unreadable one records that the player has been told.
  lone.write(lone.passedOver ? JSON.stringify({ version: 1, record: null }) : null);
}

/**
 * Leave a game that cannot be read as it is, and tell the player once.
 * @param {Shelf} shelf
 * @param {Pick<Saved, "id" | "version">} saved
 * @param {import("../ui/words.js").Words} cause
 */
export function setAside(shelf, { id, version }, cause) {
  if (version === 1) return shelf.lone.passOver(cause);
  note(shelf, "unreadable", id);
  shelf.notify([...sentence("notice.unreadable.game"), ...cause]);
}

/**
 * Throw out the oldest games. Each leaves a note, so that no sleeping tab revives an older state.
 * @param {Shelf} shelf
 */
export function tidy(shelf) {
  for (const id of shelf.ids().filter((id) => !shelf.read(id))) {
    const text = shelf.drawer.get(shelf.keyOf(id));
    if (text) setAside(shelf, { id, version: VERSION }, whyUnreadable(parsed(text), VERSION));
  }
  const games = shelf.all();
  const closed = games.filter(({ left, picture }) => left || picture.result);
  const open = games.filter((saved) => !closed.includes(saved));
  for (const { id, revision, picture } of [
    ...open.slice(MOST_OPEN),
    ...closed.slice(MOST_CLOSED),
  ]) {
    throwOut(shelf, id, Boolean(picture.result));
    if (!picture.result) note(shelf, "ended", `${id}@${revision}`);
  }
}

/**
 * Whether a game that is no longer on the shelf had ended, or had gone past this revision.
 * @type {(shelf: Shelf, id: string, revision: string) => boolean}
 */
export function hasMovedOn(shelf, id, revision) {
  const last = shelf.notes.ended.findLast((note) => note.split("@")[0] === id);
  return last !== undefined && last !== `${id}@${revision}`;
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 * @param {boolean} ended
 */
export function throwOut(shelf, id, ended) {
  const pages = shelf.read(id)?.pages ?? 0;
  shelf.drawer.set(shelf.keyOf(id), null);
  for (let page = 0; page < pages; page++) shelf.drawer.set(pageKey(shelf, id, page), null);
  if (ended) note(shelf, "ended", id);
}

/** @type {(shelf: Shelf, id: string, page: number) => string} */
const pageKey = (shelf, id, page) => `${shelf.keyOf(id)}/${page}`;

/** @type {(shelf: Shelf, saved: Saved) => void} */
const write = (shelf, saved) => shelf.drawer.set(shelf.keyOf(saved.id), JSON.stringify(saved));

/**
 * @param {Shelf} shelf
 * @param {"ended" | "unreadable"} list
 * @param {string} id
 */
function note(shelf, list, id) {
  const { notes } = shelf;
  notes[list] = [...notes[list], id].slice(-MOST_ENDED_IDS);
  shelf.drawer.set(shelf.keyOf(), JSON.stringify({ version: VERSION, ...notes }));
}
