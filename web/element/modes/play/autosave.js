/**
 * @import { Transcript } from "../../engine/transcript.js"
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { SavedGames } from "../../storage/saved-games.js"
 * @import { Hand } from "./hand.js"
 */

/**
 * Keeps the game in hand saved, under its id.
 *
 * A tab may add a move only to the revision that it last saw saved. So no tab has to work out
 * which is ahead: the saved game is, whenever it differs.
 */
export class Autosave {
  id = "";
  /** Null while this game has not been saved. @type {string | null} */
  #revision = null;
  #savedGames;
  #hand;

  /**
   * @param {SavedGames} savedGames
   * @param {Hand} hand
   */
  constructor(savedGames, hand) {
    this.#savedGames = savedGames;
    this.#hand = hand;
  }

  /**
   * A new game is in hand.
   * @param {string} id
   * @param {Transcript} transcript
   */
  hold(id, transcript) {
    this.id = id;
    this.#revision = null;
    this.save(transcript);
    this.#mark();
    this.#savedGames.tidy();
  }

  /**
   * A saved game is in hand.
   * @param {Saved} saved
   * @param {Transcript} transcript
   */
  resume(saved, transcript) {
    const { id, previous = null } = this.#savedGames.bookmark;
    this.#hand.previous = id === saved.id && this.#hand.view.unplayed ? previous : null;
    this.id = saved.id;
    this.#revision = saved.revision;
    if (saved.revision !== transcript.revision) this.save(transcript);
  }

  /** The first game of this visit is in hand. */
  settleIn() {
    this.#savedGames.clearVersion1();
    this.#savedGames.tidy();
    this.amend({ paused: this.#hand.paused, flagMode: this.#hand.flagMode });
    this.claim();
  }

  /** The game in hand is this tab's from now on. */
  claim() {
    this.#savedGames.amend(this.id, { left: false });
    this.#mark();
  }

  /** Another game is about to take this one's place. */
  leave() {
    const { view } = this.#hand;
    if (this.#revision === null) return;
    this.amend({ left: true });
    if (!view.unplayed) this.#hand.previous = view.result ? null : this.id;
  }

  /** The unfinished game that this tab, or else the player, last left for another. */
  lastLeft() {
    const { previous } = this.#savedGames.bookmark;
    const saved = previous ? this.#savedGames.read(previous) : this.#savedGames.all()[0];
    return saved && !saved.picture.result ? saved.id : null;
  }

  /**
   * @param {Transcript} transcript
   * @param {number} [endedMs] if its last move has just ended it
   */
  save({ text, revision }, endedMs) {
    const { view, clock, paused, flagMode } = this.#hand;
    if (view.untouched) return;
    if (!view.unplayed) this.#hand.previous = null;
    const { level, rows, minesLeft, status, start, helped } = view;
    // Without its words, whose ids a later release need not know.
    const result = view.result && { ...view.result, unranked: null };
    const picture = { level, rows, minesLeft, status, start, helped, result };
    const game = { id: this.id, revision, clockMs: clock.ms, paused, flagMode, picture, endedMs };
    // An ending that is not new is one from version 1, which stays without the mark.
    this.#savedGames.save(result && !endedMs ? game : { ...game, filed: false }, text);
    this.#revision = revision;
    // If storage is too full for the last move, remove the game, or a reload would undo its end.
    if (result && this.#savedGames.isBehind) {
      this.#savedGames.remove(this.id, this.id);
      this.#revision = null;
    }
  }

  /**
   * Save the clock, and whatever else has changed, unless another tab has moved on.
   * @param {Partial<Saved>} [changes]
   */
  amend(changes) {
    const saved = this.#savedGames.read(this.id);
    if (saved?.revision !== this.#revision) return;
    const clockMs = Math.max(saved.clockMs, this.#hand.clock.ms);
    const inPlay = this.#hand.playing && { left: false, savedAt: this.#savedGames.now() };
    this.#savedGames.amend(this.id, { clockMs, ...inPlay, ...changes });
  }

  /**
   * What another tab has made of this game, if it has moved.
   * @returns {Saved | "ended" | null}
   */
  news() {
    if (this.#revision === null) return null;
    const saved = this.#savedGames.read(this.id);
    if (!saved) return this.#savedGames.hasMovedOn(this.id, this.#revision) ? "ended" : null;
    return saved.revision === this.#revision ? null : saved;
  }

  /** Take up what another tab has changed without a move: the pause and the clock. */
  keepInStep() {
    const saved = this.#savedGames.read(this.id);
    if (saved?.revision !== this.#revision) return;
    const hand = this.#hand;
    // Another tab has gone on to a new game, but this one has not.
    if (saved.left && hand.playing) this.#savedGames.amend(this.id, { left: false });
    if (saved.paused !== hand.paused || saved.clockMs > hand.clock.ms) {
      hand.paused = saved.paused;
      hand.clock.stopAt(saved.clockMs);
      hand.runClock();
    }
  }

  #mark() {
    this.#savedGames.bookmark = { id: this.id, previous: this.#hand.previous };
  }
}
