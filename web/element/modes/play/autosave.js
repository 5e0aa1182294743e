/**
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { SavedGames } from "../../storage/saved-games.js"
 * @import { Game } from "./game.js"
 */

/**
 * Keeps the game in hand saved, under its id.
 *
 * A tab may add a move only to the revision that it last saw saved. So no tab has to work out
 * which is ahead: the saved game is, whenever it differs.
 */
export class Autosave {
  /** The id of the game that Undo brings back, until a cell is revealed in this one. @type {string | null} */
  previous = null;
  /** Null while the game in hand has not been saved. @type {string | null} */
  #revision = null;
  #savedGames;

  /** @param {SavedGames} savedGames */
  constructor(savedGames) {
    this.#savedGames = savedGames;
  }

  /** A new game is in hand. @param {Game} game */
  begin(game) {
    this.#revision = null;
    this.#savedGames.remove(game.id); // a daily's try comes back written another way
    this.save(game);
    this.#mark(game);
    this.#savedGames.tidy();
  }

  /** A saved game is in hand. @type {(game: Game, saved: Saved) => void} */
  resume(game, saved) {
    const { id, previous = null } = this.#savedGames.bookmark;
    this.previous = id === saved.id && game.view.status === "ready" ? previous : null;
    this.#revision = saved.revision;
    if (saved.revision !== game.transcript.revision) this.save(game);
  }

  /** With no game to resume, Undo brings back the one that this tab, or else the player, last left. */
  recallPrevious() {
    const { previous } = this.#savedGames.bookmark;
    const saved = previous ? this.#savedGames.read(previous) : this.#savedGames.own()[0];
    this.previous = saved && !saved.picture.result ? saved.id : null;
  }

  /** The first game of this visit is in hand. @param {Game} game */
  startVisit(game) {
    this.#savedGames.clearVersion1();
    this.#savedGames.tidy();
    this.amend(game, { paused: game.paused, flagMode: game.flagMode });
    this.claim(game);
  }

  /** The game is this tab's from now on. @param {Game} game */
  claim(game) {
    this.#savedGames.amend(game.id, { left: false });
    this.#mark(game);
  }

  /** Another game is about to take this one's place. @param {Game} game */
  leave(game) {
    if (this.#revision === null) return;
    this.amend(game, { left: true });
    if (game.view.status !== "ready") this.previous = game.view.result ? null : game.id;
    else if (!game.view.unplayed) this.previous ??= game.id;
  }

  /**
   * @param {Game} game
   * @param {number} [endedMs] if its last move has just ended it
   */
  save({ id, transcript, view, clock, paused, flagMode }, endedMs) {
    if (view.untouched) return;
    if (view.status !== "ready") this.previous = null;
    const { level, rows, minesLeft, status, start, lastCell, helped } = view;
    // Without its words, whose ids a later release need not know.
    const result = view.result && { ...view.result, unranked: null, race: null };
    const picture = { level, rows, minesLeft, status, start, lastCell, helped, result };
    const { revision, text } = transcript;
    // An ending that is not new is one from version 1, which stays without the mark.
    const filing = result && !endedMs ? {} : { filed: false, endedMs };
    const state = { clockMs: clock.ms, paused, flagMode };
    this.#savedGames.save({ id, revision, picture, ...state, ...filing }, text);
    this.#revision = revision;
    // If storage is too full for the last move, remove the game, or a reload would undo its end.
    if (result && this.#savedGames.isBehind) {
      this.#savedGames.remove(id, id);
      this.#revision = null;
    }
  }

  /**
   * Save the clock, and whatever else has changed, unless another tab has moved on.
   * @param {Game} game
   * @param {Partial<Saved>} [changes]
   */
  amend({ id, clock, playing }, changes) {
    const saved = this.#savedGames.read(id);
    if (saved?.revision !== this.#revision) return;
    const inPlay = playing && { left: false, savedAt: this.#savedGames.now() };
    this.#savedGames.amend(id, {
      clockMs: Math.max(saved.clockMs, clock.ms),
      ...inPlay,
      ...changes,
    });
  }

  /**
   * What another tab has made of this game, if it has moved. A pause or a later clock is taken up.
   * @param {Game} game
   * @returns {Saved | "ended" | null}
   */
  compareWithSaved(game) {
    if (this.#revision === null) return null;
    const saved = this.#savedGames.read(game.id);
    if (!saved) return this.#savedGames.hasMovedOn(game.id, this.#revision) ? "ended" : null;
    if (saved.revision !== this.#revision) return saved;
    // Another tab has gone on to a new game, but this one has not.
    if (saved.left && game.playing) this.#savedGames.amend(game.id, { left: false });
    if (saved.paused !== game.paused || saved.clockMs > game.clock.ms) {
      game.paused = saved.paused;
      game.clock.stopAt(saved.clockMs);
    }
    return null;
  }

  /** @param {Game} game */
  #mark({ id }) {
    this.#savedGames.bookmark = { id, previous: this.previous };
  }
}
