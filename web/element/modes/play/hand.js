import { Clock } from "./clock.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { GameView, HintView, Honours, Message, Remark } from "../../engine/bridge.js"
 */

/** The game in hand, as it is to be drawn. The session fills it from Python's replies. */
export class Hand {
  /** The game's id, once Python has the game. */
  id = "";
  /** Counts the boards shown, so that a click on one is never played on another. */
  boardNumber = 0;
  paused = false;
  flagMode = false;
  /** The board is out of sight. */
  away = true;
  /** How many links or files are being read. A move meanwhile would be on the wrong board. */
  opening = 0;
  wantsOdds = false;
  /** @type {import("../../board/scene.js").BoardScene["odds"]} */
  odds = null;
  /** @type {HintView | null} */
  hint = null;
  /** Where the hint says to look, or the verdict. @type {Remark | null} */
  remark = null;
  /** The hint's answer, once that is asked for. @type {import("../walker.js").Walker | null} */
  walker = null;
  /** The review of a win. @type {import("../../engine/review.js").Review | null} */
  review = null;
  /** Whether the ledger is to have the game as it now is. */
  hasRow = false;
  /** How it compares with the player's others, once it has ended. @type {Honours | null} */
  honours = null;
  offersBackup = false;
  /** Clicks that Python has yet to answer. @type {{gesture: Gesture, cell: Cell, reveals: boolean, due: number}[]} */
  waiting = [];
  /** The first reveal for which no board without guesses was found. @type {{cell: Cell, cause: Message[]} | null} */
  undealt = null;
  /** The id of the game that Undo brings back, until a move is made in this one. @type {string | null} */
  previous = null;

  /**
   * @param {GameView} view
   * @param {() => void} onSecond
   */
  constructor(view, onSecond) {
    this.view = view;
    this.clock = new Clock(onSecond);
  }

  get seconds() {
    return this.view.result?.seconds ?? Math.floor(this.clock.ms / 1000);
  }

  get playing() {
    return this.view.status === "playing";
  }

  /**
   * Take up another game. Hints and odds are switched off, or they would mark it as helped.
   * @param {GameView} view
   * @param {{clockMs: number, paused: boolean, flagMode: boolean}} [left] how it was left
   */
  replace(view, { clockMs, paused, flagMode } = { clockMs: 0, paused: false, flagMode: false }) {
    this.view = view;
    this.boardNumber += 1;
    this.clock.stopAt(clockMs);
    this.paused = paused;
    this.flagMode = flagMode;
    this.wantsOdds = this.hasRow = this.offersBackup = false;
    this.honours = null;
    this.odds = this.hint = this.remark = this.walker = this.review = this.undealt = null;
    this.waiting = [];
  }

  runClock() {
    this.paused &&= this.playing;
    this.clock.run(this.playing && !this.paused && !this.away);
  }
}
