import { Hand } from "./hand.js";
import { playPanel } from "./play-panel.js";
import { coveredPreview, savedPreview } from "./preview.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Deal, GameView } from "../../engine/bridge.js"
 * @import { Command, Mode, Scene, Stage } from "../mode.js"
 * @import { Intentions } from "./intentions.js"
 */

/**
 * What play needs beyond a stage, since it alone keeps a game.
 * @typedef {object} Surroundings
 * @property {import("../../engine/launch.js").Launch} launch
 * @property {import("../../storage/choices.js").Choices} choices
 * @property {import("../../storage/saved-games.js").SavedGames} savedGames
 * @property {{add: import("../../storage/local-store.js").Notify, clearPassing: () => void}} notices
 * @property {(on: boolean) => void} chooseNoGuess
 * @property {() => Deal} deal
 * @property {() => string} board what the host page has put on the board, if anything
 * @property {() => void} dropBoard
 * @property {() => void} dropSeed
 * @property {(level: string) => void} onLevel
 * @property {(before: GameView, after: GameView) => void} onMove
 */

/** An answer that takes longer, as after a dense deal or a restart, keeps the player waiting. */
const PATIENCE_MS = { first: 250, later: 1000 };

/**
 * The player's own game. Until Python is up it shows a preview, and keeps what is asked of it.
 * @implements {Mode}
 */
export class Play {
  /** @type {ReturnType<typeof import("./later-panel.js").laterPanel> | undefined} */
  #later;
  /** Null until Python has answered. @type {Intentions | null} */
  #intentions = null;
  /** @type {Promise<unknown>} */
  #queue;
  #resume;
  #stage;
  #with;
  #parts;

  /**
   * @param {Stage} stage
   * @param {Surroundings} surroundings
   * @param {boolean} resume whether to look for a saved game
   */
  constructor(stage, surroundings, resume) {
    this.#stage = stage;
    this.#with = surroundings;
    this.chooseNoGuess = surroundings.chooseNoGuess;
    this.savedGames = surroundings.savedGames;
    this.#resume = resume;
    this.hand = new Hand(coveredPreview(surroundings.deal()), () => stage.draw());
    const saved = resume && surroundings.savedGames.toResume();
    if (saved) this.hand.replace(savedPreview(saved.picture), saved);
    this.#parts = playPanel(this.hand, stage, surroundings);
    this.panel = this.#parts.root;
    /** Resolves when the first game is on the board. */
    this.ready = surroundings.launch.up.then(() => this.#arrive());
    this.#queue = this.ready.catch((error) => stage.report(error));
  }

  /**
   * Load the part that needs Python. The preview of a saved game needs its panel sooner.
   * @param {Promise<unknown>} [words] resolves once the language has loaded
   */
  async loadRest(words) {
    const [rest] = await Promise.all([import("./intentions.js"), words]);
    this.#later ??= rest.laterPanel(this, this.#parts, this.#stage, this.#with);
    return rest;
  }

  async #arrive() {
    const { Intentions } = await this.loadRest();
    const intentions = new Intentions(this.hand, this.#stage, this.#with);
    await intentions.arrive(this.#resume);
    this.#intentions = intentions;
  }

  /** @returns {Scene} */
  get scene() {
    const { view, paused, remark, walker, odds, seconds, boardNumber } = this.hand;
    const frame = { minesLeft: view.minesLeft, seconds, status: view.status, boardNumber };
    if (paused || (view.status === "lost" && !this.#later)) {
      const rows = view.rows.map((row) => "#".repeat(row.length));
      return { ...frame, rows, odds: null, highlights: [], cover: this.#later?.cover };
    }
    /** @type {Scene["highlights"]} */
    const highlights = view.start ? [{ cell: view.start, role: "start" }] : [];
    highlights.push(...((walker ?? remark)?.highlights ?? []));
    for (const { cell } of this.#overdue) highlights.push({ cell, role: "waiting" });
    return {
      ...frame,
      rows: view.rows,
      odds: walker ? null : odds,
      highlights,
      sketch: walker?.sketch,
    };
  }

  /** @returns {Mode["commands"] & {pause: Command}} */
  get commands() {
    const { paused, playing, flagMode } = this.hand;
    return {
      flagMode: { run: () => this.#set({ flagMode: !flagMode }), enabled: true, on: flagMode },
      pause: { run: () => this.#set({ paused: !paused }), enabled: playing || paused, on: paused },
      ...this.#later?.help(),
    };
  }

  get sharing() {
    return this.#later?.sharing() ?? null;
  }

  get onGesture() {
    const { paused, view, opening } = this.hand;
    if (paused || view.result || opening) return null;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) => this.click(gesture, cell);
  }

  draw() {
    this.#parts.draw(this.#stage.ledger.best, this.#later?.draw());
  }

  close() {}

  /** Whether another game in this one's place would end something. */
  get hasStakes() {
    const { view, waiting } = this.hand;
    return waiting.length > 0 || !(view.untouched || view.result);
  }

  newGame() {
    const { level } = this.#with.choices.now;
    if (this.#with.launch.phase === "up") return this.#try((to) => to.newGame(level));
    this.#resume = false;
    this.hand.replace(coveredPreview(this.#with.deal()));
    this.#stage.draw();
    return this.#try(() => {});
  }

  /** @param {string | Blob} source */
  async read(source) {
    this.hand.opening += 1;
    this.#stage.draw();
    try {
      return await this.inTurn((to) => to.read(source));
    } finally {
      this.hand.opening -= 1;
      this.#stage.draw();
    }
  }

  /** The board is out of sight, or back in it. @param {boolean} away */
  setAway(away) {
    const isBack = this.hand.away && !away;
    this.hand.away = away;
    this.#intentions?.session.followSight();
    if (isBack) this.follow();
  }

  /** Storage may have changed, or with `restored` the page is back from the browser's history. */
  follow(restored = false) {
    this.#stage.ledger.followOtherTabs();
    if (this.#intentions) this.#try((to) => to.session.catchUp(restored));
    else this.#stage.draw();
  }

  /**
   * Run a task in its turn among the moves, starting Python if that was put off.
   * @template T
   * @param {(to: Intentions) => T | Promise<T>} task
   */
  inTurn(task) {
    this.#with.launch.wake();
    const done = this.#queue
      .then(() => this.ready)
      .then(() => task(/** @type {Intentions} */ (this.#intentions)));
    this.#queue = done.catch(() => {});
    return done;
  }

  get #overdue() {
    return this.hand.waiting.filter(({ due }) => !this.#intentions || performance.now() > due);
  }

  /** @param {(to: Intentions) => unknown} task */
  #try(task) {
    return this.#stage.attempt(this.inTurn(task));
  }

  /** @param {{paused: boolean} | {flagMode: boolean}} change */
  #set(change) {
    Object.assign(this.hand, change);
    this.#intentions?.session.keep(change);
    this.#stage.draw();
  }

  /**
   * @param {Gesture} gesture
   * @param {Cell} cell
   */
  click(gesture, cell, allowGuesses = false) {
    const { hand } = this;
    const { boardNumber } = hand;
    const flagMode = hand.flagMode && !allowGuesses;
    const press = {
      gesture,
      cell,
      flagMode,
      allowGuesses,
      chording: this.#with.choices.now.chording,
    };
    const reveals = gesture !== "secondary" && flagMode === (gesture === "hold");
    // Drop a reveal made while an earlier one is overdue: the player has not seen its result.
    if (reveals && this.#overdue.some((click) => click.reveals)) return;
    const due = performance.now() + (hand.playing ? PATIENCE_MS.later : PATIENCE_MS.first);
    hand.waiting.push({ gesture, cell, reveals, due });
    if (!this.#intentions) this.#stage.draw();
    return this.#try((to) => to.click(press, boardNumber));
  }
}
