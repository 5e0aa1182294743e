import { BOARDS } from "#build";
import { ask, newIdentity } from "../../bridge/ask.js";
import { Queue } from "../../bridge/queue.js";
import { sentence } from "../../i18n/words.js";
import { today } from "../../ui/dates.js";
import { toBase64 } from "../../ui/files.js";
import { Autosave } from "./autosave.js";
import { Game } from "./game.js";
import { dealtPreview, givenPreview, isDaily, linkPreview, savedPreview } from "./preview.js";
import { ResultSaver } from "./result-saver.js";
import { resume, resumeDaily, resumeLatest } from "./resume.js";

/**
 * @import { GameView, Played, Turn } from "../../bridge/bridge.js"
 * @import { Words } from "../../i18n/words.js"
 * @import { Page } from "../mode.js"
 * @import { Left } from "./game.js"
 * @import { Resumed } from "./resume.js"
 */

/**
 * @typedef {object} Notices
 * @property {(notice: Words) => void} add
 * @property {Words[]} passing those that a new game clears
 * @property {(which: (notice: Words) => boolean) => void} remove
 */

/**
 * What play needs beyond a page, since it alone keeps a game.
 * @typedef {object} Setup
 * @property {import("../../bridge/startup.js").Startup} startup
 * @property {import("../../storage/choices.js").Choices} choices
 * @property {import("../../storage/saved-games.js").SavedGames} savedGames
 * @property {Notices} notices
 * @property {{board: string, seed: string | null}} given by the host page
 * @property {() => string} language
 * @property {() => boolean} isBehindAnother whether another mode is showing
 * @property {boolean} resumes whether to look for a saved game
 * @property {(question: import("../mode.js").Question) => Promise<boolean>} confirm
 * @property {(before: GameView, after: GameView) => void} onMove
 */

/** An answer that takes longer means that Python is starting again. */
const STALL_MS = 1000;

/** Which game is in hand. It changes in one task at a time, is saved, and follows other tabs. */
export class CurrentGame {
  /** The replay or the position that the host page has given as its `board`. @type {{mode: string} | null} */
  hostsVisit = null;
  #isAway = true;
  /** The view before a move that the host has yet to hear of. @type {GameView | null} */
  #beforeMove = null;
  #queue = new Queue();
  #page;
  #setup;
  #autosave;
  #resultSaver;

  /**
   * @param {Omit<Page, "play">} page
   * @param {Setup} setup
   */
  constructor(page, setup) {
    const { savedGames, given, resumes } = setup;
    this.#page = page;
    this.#setup = setup;
    this.#autosave = new Autosave(savedGames);
    this.#resultSaver = new ResultSaver(page, savedGames, setup.choices);
    const saved = resumes && savedGames.toResume();
    this.game = saved ? this.#gameOf(savedPreview(saved.picture), saved) : this.#preview();
    this.#panToLastMove();
    if (this.game.isUnknown) this.#previewLink(given.board);
    /** Resolves when Python has the first game. */
    this.ready = setup.startup.up.then(() => this.#openFirst());
    this.ready.catch(page.report);
  }

  /** The id of the game that Undo brings back. */
  get previous() {
    return this.#autosave.previous;
  }

  get deal() {
    const { level, columns, rows, mines, noGuess, logic } = this.#setup.choices.now;
    return { level, columns, rows, mines, noGuess, logic, seed: this.#setup.given.seed };
  }

  /**
   * Run a task after those before it, and then draw. It starts Python if that was put off.
   * @template T
   * @param {() => T | Promise<T>} task
   */
  inTurn(task) {
    this.#setup.startup.wake();
    return this.#queue.run(async () => {
      await this.ready;
      try {
        return await task();
      } finally {
        const before = this.#beforeMove;
        this.#beforeMove = null;
        this.#page.redraw();
        if (before) this.#setup.onMove(before, this.game.view);
      }
    });
  }

  /**
   * Make a move, unless another tab has got in first.
   * @param {(turn: Turn) => Promise<Played | null>} send
   * @returns {Promise<Played | null>} null if it was not made
   */
  async move(send) {
    if (await this.catchUp()) return null;
    const { game } = this;
    const atMs = game.clock.ms;
    const stall = setTimeout(() => game.clock.stopAt(atMs), STALL_MS);
    const played = await send({ atMs, withOdds: game.wantsOdds }).finally(() => {
      clearTimeout(stall);
      this.#runClock();
    });
    if (!played) return null;
    const [before, nowMs] = [game.view, Date.now()];
    const isFiled = played.hasRow && played.view.status !== before.status;
    const filed =
      isFiled && (await this.#resultSaver.prepare(game.transcript.plus(played.addition), nowMs));
    if (this.#autosave.compareWithSaved(game)) return this.catchUp().then(() => null);

    this.#update(played);
    this.#autosave.save(game, played.view.result ? nowMs : undefined);
    if (filed) this.#resultSaver.finish(game, filed).catch(this.#page.report);
    if (played.news.length) this.#page.board.announce(played.news);
    if (played.addition.lines) this.#beforeMove = before;
    return played;
  }

  /** Put a new game in this one's place. @param {Played} played */
  begin(played) {
    const { choices } = this.#setup;
    // Someone who flags by tapping does so in every game.
    const flagMode = this.game.flagMode && choices.now.holdReveals;
    this.#resultSaver.fileTry(this.game).catch(this.#page.report);
    this.#autosave.leave(this.game);
    this.#take(played, { flagMode });
    this.#autosave.begin(this.game);
  }

  /**
   * The host's board, or one dealt by the player's choices. Python stands in for a bad one.
   * @param {import("../../bridge/bridge.js").Opened | null} [asked] if Python has been asked already
   */
  async next(asked) {
    const { board, day } = asked ?? (await this.#newGame());
    return board ?? this.daily(String(day));
  }

  /** @param {string} day */
  daily(day) {
    return resumeDaily(this.#setup.savedGames, this.#page.ledger, day);
  }

  /** While Python is not up, a new game is a new preview. */
  restartPreview() {
    this.#setup.resumes = false;
    this.game = this.#preview();
  }

  /** Go back to the game that this one took the place of, and say whether it was still there. */
  async bringBack() {
    const isBack = await this.#switchTo(this.previous);
    if (!isBack) this.#autosave.previous = null;
    return isBack;
  }

  /** The page is back from the browser's history, and the tab may have another game by now. */
  async returnToBookmark() {
    const { id } = this.#setup.savedGames.bookmark;
    if (id !== this.game.id && !(await this.#switchTo(id))) this.#autosave.claim(this.game);
  }

  /**
   * Catch up with another tab that has this game, so that it has one course and one end.
   * @returns {Promise<boolean>} whether the board changed
   */
  async catchUp() {
    const { wantsOdds, flagMode } = this.game;
    const news = this.#autosave.compareWithSaved(this.game);
    this.#runClock();
    if (!news) return false;
    const { savedGames, notices } = this.#setup;
    const resumed = news !== "ended" && (await resume(savedGames, news, { withOdds: wantsOdds }));
    if (resumed) Object.assign(this.#resume(resumed), { wantsOdds, flagMode });
    else {
      if (news === "ended") notices.add(sentence("guide.ended-elsewhere"));
      this.begin(await this.next());
    }
    return true;
  }

  /** @param {{paused: boolean} | {flagMode: boolean}} change */
  set(change) {
    Object.assign(this.game, change);
    if ("flagMode" in change && this.#setup.choices.now.holdReveals)
      this.#setup.choices.choose(change);
    this.#runClock();
    this.#autosave.amend(this.game, change);
  }

  /**
   * The board has gone out of sight, or come back. A tab that closes while hidden saves again.
   * @param {boolean} isAway
   * @returns {boolean} whether it has just come back
   */
  setAway(isAway) {
    const isBack = this.#isAway && !isAway;
    this.#isAway = isAway;
    this.#runClock();
    if (isAway) {
      this.#autosave.amend(this.game);
      this.#resultSaver.fileTry(this.game).catch(this.#page.report);
    } else this.#review();
    return isBack;
  }

  /** @type {(view: GameView, left?: Left) => Game} */
  #gameOf(view, left = {}) {
    return new Game(view, left, this.#page.redraw);
  }

  #preview() {
    const { board } = this.#setup.given;
    const view = board ? givenPreview(board) : null;
    const { holdReveals, flagMode } = this.#setup.choices.now;
    const game = this.#gameOf(view ?? dealtPreview(this.deal), {
      flagMode: holdReveals && flagMode,
    });
    game.isUnknown = Boolean(board) && !view;
    return game;
  }

  /** @param {string} link */
  async #previewLink(link) {
    const [{ game }, view] = [this, await linkPreview(link)];
    if (!view || game !== this.game) return;
    this.game = this.#gameOf(view, game);
    this.game.isUnknown = !view.unplayed;
    this.#page.redraw();
  }

  async #newGame() {
    const { given, notices } = this.#setup;
    const fields = { board: await toBase64(given.board), deal: this.deal, asOf: today() };
    const first = await ask("files.new_game", { ...fields, identity: newIdentity() });
    if (first.trouble.length) {
      notices.add(first.trouble);
      Object.assign(given, { board: "", seed: null });
    }
    return first;
  }

  /** The saved game, or else a new one. */
  async #openFirst() {
    const { savedGames, given } = this.#setup;
    const resumed = await resumeLatest(savedGames, isDaily(given.board) ? today() : null);
    // The host's `board` may be a replay or a position, which is shown over any game.
    const opened = given.board ? await this.#newGame() : null;
    const goesOn = resumed && !resumed.played.isOutdated && this.#setup.resumes;
    const dealt = goesOn ? null : await this.next(opened);

    const preview = this.game;
    if (resumed) this.#resume(resumed);
    else this.#autosave.recallPrevious();
    if (dealt) this.begin(dealt);
    this.game.takeOverFrom(preview);
    this.#runClock();
    this.#autosave.startVisit(this.game);
    this.#resultSaver.fileLeftovers().catch(this.#page.report);
    this.hostsVisit = opened?.visit ?? null;
    if (opened?.visit) this.#page.show(opened.visit);
    else this.#page.redraw();
  }

  /** @param {string | null} [id] */
  async #switchTo(id) {
    const { savedGames } = this.#setup;
    const resumed = await resume(savedGames, id ? savedGames.read(id) : null);
    if (!resumed) return false;
    if (this.game.view.status === "ready") this.#autosave.leave(this.game);
    this.#autosave.claim(this.#resume(resumed));
    this.#panToLastMove();
    return true;
  }

  /** @param {Resumed} resumed */
  #resume({ saved, played }) {
    this.#take(played, saved);
    this.#autosave.resume(this.game, saved);
    this.#resultSaver.compare(this.game).catch(this.#page.report);
    return this.game;
  }

  /** @type {(played: Played, left: Left) => void} */
  #take(played, left) {
    this.game.clock.run(false);
    this.game = this.#gameOf(played.view, left);
    this.#update(played);
  }

  /** @param {Played} played */
  #update(played) {
    const { choices, notices } = this.#setup;
    const { view, trouble, verdict } = played;
    this.game.update(played);
    if (trouble.length) notices.add(trouble);
    // Where the proof and the fatal cell do not fit together, the cell wins.
    for (const cell of verdict ? [verdict.focus, view.lastCell] : [])
      if (cell) this.#page.board.panTo(cell);
    // New game deals the level that the menu shows, even if a saved game put it there.
    if (Object.hasOwn(BOARDS.levels, view.level)) choices.now.level = view.level;
    else if (view.level === "custom" && view.dealtAs)
      Object.assign(choices.now, view.dealtAs, { level: "custom" });
    this.#runClock();
    this.#review();
  }

  #panToLastMove() {
    const { lastCell } = this.game.view;
    if (lastCell) this.#page.board.panTo(lastCell, true);
  }

  #runClock() {
    const { id, clock, playing, paused } = this.game;
    clock.run(Boolean(id) && playing && !paused && !this.#isAway);
  }

  /** Judge a win for as long as it is in sight. */
  #review() {
    const { review } = this.game;
    const isWanted = () => this.game.review === review && !this.#isAway;
    review?.run(isWanted, this.#page.redraw).catch(this.#page.report);
  }
}
