import { BOARDS } from "#build";
import { sentence } from "../i18n/words.js";
import { LocalStore, parsed } from "./local-store.js";
import { fromVersion1, isId, isOfAnEarlierDay, isUnfiled, isWhole, VERSION } from "./saved-game.js";
import { StoredValue, whyUnreadable } from "./stored-value.js";

/** @import { Saved } from "./saved-game.js" */

/** A full page is written once, so a move never writes more than this of the transcript. */
const PAGE_CHARS = 4096;
const MOST_OPEN = 12;
const MOST_CLOSED = 6;
const MOST_NOTES = 1000;

/** The slots of the elements on this page, so that identical ones do not share a game. */
const claimed = new Set();

/** The saved games of one kind of element, each under its id. */
export class SavedGames {
  #latestSavedAt = 0;
  /** A move looks for another tab's changes, and need not parse its own last save. @type {{saved: Saved, text: string} | undefined} */
  #written;
  #slot;
  #firstChoice;
  #frame = placeInParent();
  #onlyLevel;
  #notify;
  #store;
  /** Version 1 had one game for each slot, under the slot's own key. */
  #version1;

  /**
   * @param {string} slot
   * @param {import("./local-store.js").Notify} notify
   * @param {string | null} [onlyLevel] where the player cannot choose another
   */
  constructor(slot, notify, onlyLevel) {
    this.#slot = this.#firstChoice = slot;
    for (let twin = 2; claimed.has(this.#slot); twin++) this.#slot = `${slot}#${twin}`;
    this.claim(true);
    this.#onlyLevel = onlyLevel;
    /** Names this element in the tab's own storage. */
    this.tabKey = this.#slot + this.#frame;
    this.#notify = notify;
    this.#store = new LocalStore(notify);
    this.#version1 = new StoredValue(this.#slot, "game", notify);
  }

  /** @param {boolean} held */
  claim(held) {
    if (held) claimed.add(this.#slot);
    else claimed.delete(this.#slot);
  }

  get isFirstSlotFree() {
    return claimed.has(this.#slot) && !claimed.has(this.#firstChoice);
  }

  /** Whether anything is in memory only. */
  get isBehind() {
    return this.#store.isBehind;
  }

  /** This tab's game, and the one before it. @type {{id?: string | null, previous?: string | null}} */
  get bookmark() {
    try {
      return parsed(sessionStorage.getItem(this.tabKey)) ?? {};
    } catch {
      return {};
    }
  }

  set bookmark(bookmark) {
    try {
      sessionStorage.setItem(this.tabKey, JSON.stringify({ version: 1, ...bookmark }));
    } catch {
      // Then a reload opens the latest game, as a new tab does.
    }
  }

  /**
   * @param {string} id
   * @returns {Saved | null}
   */
  read(id) {
    const text = this.#store.get(this.#keyOf(id));
    const saved = text === this.#written?.text ? this.#written.saved : parsed(text);
    if (!(saved?.version === VERSION && saved.id === id && isWhole(saved))) return null;
    this.#latestSavedAt = Math.max(this.#latestSavedAt, saved.savedAt);
    return saved;
  }

  /** Latest first. */
  all() {
    const games = this.#ids().flatMap((id) => this.read(id) ?? []);
    return games.sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Latest first, without those of another frame, or of a level that cannot be chosen here. */
  own() {
    const isOffered = (/** @type {string} */ level) =>
      !this.#onlyLevel ||
      level === this.#onlyLevel ||
      !(level === "custom" || level in BOARDS.levels);
    return this.all().filter(
      ({ frame = this.#frame, picture }) => frame === this.#frame && isOffered(picture.level),
    );
  }

  /** The game to open with: this tab's own, else the latest that nobody has finished or left. */
  toResume() {
    const old = this.#version1.read(1, (it) => it.record === null || isWhole(fromVersion1(it)));
    const games = this.own();
    if (old?.record && !this.read(old.id)) return fromVersion1(old);
    const { id, previous } = this.bookmark;
    // A tab with a game for Undo to bring back takes no other in its place.
    const others = games.filter((saved) => !previous || saved.id === previous);
    const found =
      games.find((saved) => saved.id === id) ??
      others.find((saved) => !saved.left && !saved.picture.result) ??
      (others[0]?.left === false ? others[0] : null);
    return found && !isOfAnEarlierDay(found) ? found : null;
  }

  /** @param {Saved} saved */
  transcriptOf({ id, pages, tail }) {
    let text = "";
    for (let page = 0; page < pages; page++) {
      const found = this.#store.get(`${this.#keyOf(id)}/${page}`);
      if (found === null) return ""; // Python then says that it is cut short
      text += found;
    }
    return text + tail;
  }

  /**
   * @param {Omit<Saved, "version" | "pages" | "tail" | "left" | "savedAt">} game
   * @param {string} transcript
   */
  save(game, transcript) {
    const pages = Math.floor(transcript.length / PAGE_CHARS);
    for (let page = this.read(game.id)?.pages ?? 0; page < pages; page++) {
      const text = transcript.slice(page * PAGE_CHARS, (page + 1) * PAGE_CHARS);
      this.#store.set(`${this.#keyOf(game.id)}/${page}`, text);
    }
    const tail = transcript.slice(pages * PAGE_CHARS);
    const when = { left: false, savedAt: this.now(), frame: this.#frame };
    this.#write({ version: VERSION, ...game, pages, tail, ...when });
  }

  /** The time, or a moment after the latest save if the clock has been set back. */
  now() {
    this.#latestSavedAt = Math.max(Date.now(), this.#latestSavedAt + 1);
    return this.#latestSavedAt;
  }

  /**
   * Change a game's fields and keep its moves, whichever tab made them. A removed game stays so.
   * @param {string} id
   * @param {Partial<Saved>} changes
   */
  amend(id, changes) {
    const saved = this.read(id);
    if (saved) this.#write({ ...saved, ...changes });
  }

  /** The ledger has this revision of the game. @type {(id: string, revision: string) => void} */
  markFiled(id, revision) {
    if (this.read(id)?.revision === revision) this.amend(id, { filed: true });
  }

  /** After a reset, no result may come back from here. */
  markAllFiled() {
    for (const { id, picture } of this.all()) if (picture.result) this.amend(id, { filed: true });
  }

  /** The game of version 1 has been saved again under its id, or there was none. */
  clearVersion1() {
    if (this.isBehind) return;
    // An empty value after an unreadable one records that the player has been told.
    const empty = JSON.stringify({ version: 1, record: null });
    this.#version1.write(this.#version1.passedOver ? empty : null);
  }

  /**
   * Leave a game that cannot be read as it is, and tell the player once.
   * @param {Pick<Saved, "id" | "version">} saved
   * @param {import("../i18n/words.js").Words} cause
   */
  setAside({ id, version }, cause) {
    if (version === 1) return this.#version1.passOver(cause);
    this.#note("unreadable", id);
    this.#notify([...sentence("notice.unreadable.game"), ...cause]);
  }

  /** Remove the oldest games. Each leaves a note, so that no sleeping tab revives an older state. */
  tidy() {
    for (const id of this.#ids().filter((id) => !this.read(id))) {
      const text = this.#store.get(this.#keyOf(id));
      if (text) this.setAside({ id, version: VERSION }, whyUnreadable(parsed(text), VERSION));
    }
    const games = this.all();
    const closed = games.filter(({ left, picture }) => left || picture.result);
    const open = games.filter((saved) => !closed.includes(saved));
    const { id, previous } = this.bookmark;
    for (const saved of [...open.slice(MOST_OPEN), ...closed.slice(MOST_CLOSED)]) {
      if (isUnfiled(saved) || saved.id === id || saved.id === previous) continue;
      this.remove(saved.id, saved.picture.result ? saved.id : `${saved.id}@${saved.revision}`);
    }
  }

  /**
   * @param {string} id
   * @param {string} [note] its id if it had ended, and else its id and revision
   */
  remove(id, note) {
    const pages = this.read(id)?.pages ?? 0;
    this.#store.set(this.#keyOf(id), null);
    for (let page = 0; page < pages; page++) this.#store.set(`${this.#keyOf(id)}/${page}`, null);
    if (note) this.#note("ended", note);
  }

  /**
   * Whether a game that is no longer saved had ended, or had gone past this revision.
   * @type {(id: string, revision: string) => boolean}
   */
  hasMovedOn(id, revision) {
    const last = this.#notes.ended.findLast((note) => note.split("@")[0] === id);
    return last !== undefined && last !== `${id}@${revision}`;
  }

  /** With no id, it is the key of the notes. */
  #keyOf(id = "") {
    return `${this.#slot}@${id}`;
  }

  #ids() {
    const prefix = this.#keyOf();
    const { unreadable } = this.#notes;
    const names = this.#store.keys(prefix).map((key) => key.slice(prefix.length));
    return names.filter((id) => isId(id) && !unreadable.includes(id));
  }

  /** @param {Saved} saved */
  #write(saved) {
    this.#written = { saved, text: JSON.stringify(saved) };
    this.#store.set(this.#keyOf(saved.id), this.#written.text);
  }

  /** The ids of games that were removed, and of those that cannot be read. */
  get #notes() {
    const notes = parsed(this.#store.get(this.#keyOf()));
    /** @type {(list: unknown) => string[]} */
    const ids = (list) => (Array.isArray(list) ? list : []);
    return { ended: ids(notes?.ended), unreadable: ids(notes?.unreadable) };
  }

  /** @type {(list: "ended" | "unreadable", note: string) => void} */
  #note(list, note) {
    const notes = this.#notes;
    notes[list] = [...notes[list], note].slice(-MOST_NOTES);
    this.#store.set(this.#keyOf(), JSON.stringify({ version: VERSION, ...notes }));
  }
}

/** Frames of one tab share sessionStorage, so each is told by its place among them. */
function placeInParent() {
  for (let place = 0; parent !== window && place < parent.length; place++) {
    if (parent[place] === window) return `/${place}`;
  }
  return "";
}
