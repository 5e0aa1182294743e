import { Coach } from "./coach.js";
import { ask, causeOf, Launch, Refusal } from "./engine.js";
import { Moves } from "./moves.js";
import { Notices } from "./notices.js";
import { Options } from "./options.js";
import { joinDocument } from "./presence.js";
import { coveredPreview } from "./preview.js";
import { Results } from "./results.js";
import { Review } from "./review.js";
import { SavedGame } from "./saved-game.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { describeNewGame } from "./speech.js";
import { NOTICES } from "./text.js";

/**
 * @import { Attributes } from "./attributes.js"
 * @import { Choices } from "./options.js"
 * @import { GameReply, View, Visit } from "./views.js"
 */

/**
 * @typedef {object} Host
 * @property {() => void} onStart
 * @property {() => void} onReady
 * @property {(cause: string) => void} onFailure
 * @property {(theme: string) => void} onTheme
 * @property {(type: string) => void} emit
 */

/** Holds the parts of one game element, and decides which game is on the board. */
export class App {
  notices = new Notices(() => this.draw());
  launch = new Launch(() => this.#onLaunch());
  moves = new Moves(this);
  coach = new Coach(this);
  /** @type {Review | null} */
  review = null;
  /** @type {Visit | null} */
  visit = null;
  /** How many links or files are being read. A move meanwhile would be on the wrong board. */
  opening = 0;
  #requests = 0;
  #hidden = true;
  /** @type {(() => void) | null} */
  #leaveDocument = null;
  #host;

  /**
   * @param {Attributes} attributes
   * @param {boolean} resume whether to look for a saved game
   * @param {Host} host
   */
  constructor(attributes, resume, host) {
    const { storageKey, boardKey, choices, problems } = attributes;
    this.#host = host;
    this.attributes = attributes;
    this.options = new Options(storageKey, this.notices.add, choices);
    this.results = new Results(storageKey, this.notices.add);
    this.saved = new SavedGame(`${storageKey}:game${boardKey}`, this.notices.add);
    const surroundings = {
      up: this.launch.up,
      saved: this.saved,
      results: this.results,
      onChange: () => this.#onChange(),
      onMove: (/** @type {View} */ before) => this.#emitEvents(before),
      onError: this.notices.report,
    };
    this.session = new Session(surroundings, coveredPreview(this.#deal()));
    this.screen = new Screen(this);
    this.root = this.screen.root;
    problems.forEach(this.notices.add);
    if (resume) this.session.previewSaved();
    this.session.enqueue(() => this.#firstGame(resume));
  }

  get state() {
    const { status, rows, minesLeft, result } = this.session.view;
    const { seconds } = this.session;
    return { status, rows, minesLeft, seconds, score: result?.score ?? 0, best: this.results.best };
  }

  get showsGame() {
    return !this.visit && !this.session.paused;
  }

  attach() {
    this.#leaveDocument?.();
    this.saved.claim(true);
    this.#leaveDocument = joinDocument(this);
    this.screen.attach();
    this.draw();
  }

  detach() {
    this.#leaveDocument?.();
    this.#leaveDocument = null;
    this.setVisit(null);
    this.saved.claim(false);
    this.screen.detach();
  }

  /**
   * Take up changed attributes that do not call for another game.
   * @param {Attributes} attributes
   * @param {Set<string>} changed
   */
  follow(attributes, changed) {
    const { chording, theme } = { ...this.options.remembered, ...attributes.choices };
    if (changed.has("chording")) this.options.now.chording = chording;
    if (changed.has("theme")) this.options.now.theme = theme;
    this.notices.remove((notice) => this.attributes.problems.includes(notice));
    attributes.problems.forEach(this.notices.add);
    this.attributes = { ...attributes, seed: this.attributes.seed };
    if (this.#leaveDocument) this.attach();
  }

  /** @param {boolean} hidden */
  setHidden(hidden) {
    this.#hidden = hidden;
    this.session.setAway(hidden || this.visit !== null);
  }

  /** @param {Visit | null} visit */
  setVisit(visit) {
    this.visit?.close();
    this.visit = visit;
    this.setHidden(this.#hidden);
    this.draw();
  }

  draw() {
    this.#host.onTheme(this.options.now.theme);
    this.screen.draw();
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.options.choose(changes);
    this.draw();
  }

  togglePause() {
    if (!this.visit) this.session.pause(!this.session.paused);
  }

  newGame() {
    const deal = this.#deal();
    if (this.launch.phase !== "up") {
      this.moves.waiting = [];
      this.session.showMeanwhile(coveredPreview(deal));
    }
    return this.start(() => ask("new", deal));
  }

  /**
   * Start a game with other choices, or reject with Python's refusal and change nothing.
   * @param {Partial<Choices>} changes
   */
  async tryNewGame(changes) {
    const reply = await ask("new", { ...this.#deal(), ...changes });
    await this.start(async () => {
      this.choose(changes);
      return reply;
    });
  }

  retry() {
    return this.start(() => ask("retry", { record: this.session.record }));
  }

  /** @param {() => Promise<GameReply>} next gives the game to put in this one's place */
  start(next) {
    return this.request(async () => {
      const reply = await next();
      this.coach.dismiss();
      this.moves.undealt = null;
      this.results.beaten = false;
      this.notices.remove((notice) => notice !== NOTICES.notKept);
      this.session.begin(reply);
      this.setVisit(null);
      this.#followLevel();
      this.screen.say(describeNewGame(reply.view));
      if (reply.view.start) this.screen.board.moveTo(reply.view.start);
    });
  }

  /**
   * Run a task in its turn among the moves, starting Python if that was put off.
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T | undefined>} undefined if it failed, of which the player is told
   */
  async request(task) {
    this.launch.wake();
    this.screen.setBusy(++this.#requests > 0);
    const answer = await this.session.enqueue(task);
    this.draw();
    this.screen.setBusy(--this.#requests > 0);
    return answer;
  }

  /** New game deals the level that the menu shows, even if a saved or shared game put it there. */
  #followLevel() {
    const { level, origin } = this.session.view;
    if (level !== "custom" && origin !== "daily") this.options.now.level = level;
  }

  #deal() {
    const { level, columns, rows, mines, noGuess } = this.options.now;
    return { level, columns, rows, mines, noGuess, seed: this.attributes.seed };
  }

  /** @param {boolean} resume */
  async #firstGame(resume) {
    try {
      await this.results.load();
      if (!(resume && (await this.session.resume()))) this.session.begin(await this.#dealSafely());
      this.#followLevel();
      this.#host.onReady();
    } catch (error) {
      this.#host.onFailure(causeOf(error));
      throw error;
    }
  }

  /** A bad attribute is reported, and the game goes on with the first level. */
  async #dealSafely() {
    try {
      return await ask("new", this.#deal());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notices.add(error.message);
      this.options.now.level = "easy";
      this.attributes.seed = null;
      return ask("new", this.#deal());
    }
  }

  #onLaunch() {
    const { phase, cause } = this.launch;
    if (phase === "loading") this.#host.onStart();
    if (phase === "failed") this.#host.onFailure(cause);
    this.draw();
  }

  #onChange() {
    const { view, record } = this.session;
    this.coach.follow();
    if (this.review?.record !== record) {
      this.review?.stop();
      this.review = view.result ? new Review(record) : null;
      this.review?.run(() => this.draw()).catch(this.notices.report);
    }
    this.draw();
  }

  /** @param {View} before */
  #emitEvents(before) {
    const { status, result } = this.session.view;
    if (before.status === "ready" && status !== "ready") this.#host.emit("minesweeper-start");
    if (result && !before.result) this.#host.emit("minesweeper-end");
  }
}
