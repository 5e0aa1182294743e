import { drawOdds } from "../../board/odds.js";
import { Review } from "../../bridge/review.js";
import { SpeedStudy } from "../../bridge/speed-study.js";
import { Transcript } from "../../bridge/transcript.js";
import { today } from "../../ui/dates.js";
import { Clock } from "../clock.js";

/**
 * @import { BoardScene } from "../../board/scene.js"
 * @import { GameView, HintView, Honours, Message, Played, Press, Remark } from "../../bridge/bridge.js"
 * @import { Scene } from "../mode.js"
 * @typedef {{press: Press, reveals: boolean, due: number}} Click one that Python has yet to answer
 * @typedef {{clockMs?: number, paused?: boolean, flagMode?: boolean}} Left how a game was left
 */

/** @type {Record<string, string | undefined>} */
const TOGGLED = { "#": "F", F: "#" };

let boards = 0;

/** The state of one game. Until Python has it, it is a preview, with no id and no transcript. */
export class Game {
  id = "";
  transcript = new Transcript();
  /** A press on one board is never played on another. */
  boardNumber = ++boards;
  /** @type {Click[]} */
  waiting = [];
  wantsOdds = false;
  /** @type {BoardScene["odds"]} */
  odds = null;
  /** @type {HintView | null} */
  hint = null;
  /** Where the hint says to look, or the verdict. @type {Remark | null} */
  remark = null;
  /** The hint's answer, once that is asked for. @type {import("../../proof-steps/ctrl.js").ProofSteps | null} */
  steps = null;
  /** Of a win. @type {Review | null} */
  review = null;
  /** Once it has ended. @type {SpeedStudy | null} */
  study = null;
  /** Whether the ledger is to have the game as it now is. */
  hasRow = false;
  /** How it compares with the player's others, once it has ended. @type {Honours | null} */
  honours = null;
  offersBackup = false;
  /** The option that is on offer. @type {Played["tip"]} */
  tip = null;
  /** The day on which it ended. @type {string | null} */
  endedOn = null;
  /** A preview of a host's board that only Python can read, and so takes no moves. */
  isUnknown = false;
  /** The first reveal for which no board without guesses was found. @type {{press: Press, cause: Message[]} | null} */
  undealt = null;

  /**
   * @param {GameView} view
   * @param {Left} left
   * @param {() => void} onSecond
   */
  constructor(view, { clockMs = 0, paused = false, flagMode = false }, onSecond) {
    this.view = view;
    this.paused = paused;
    this.flagMode = flagMode;
    this.clock = new Clock(onSecond);
    this.clock.stopAt(Math.max(clockMs, view.lastMs));
  }

  get seconds() {
    return this.view.result?.seconds ?? Math.floor(this.clock.ms / 1000);
  }

  get playing() {
    return this.view.status === "playing";
  }

  closeHint() {
    this.hint = this.remark = this.steps = null;
  }

  /** What was done on a preview stays good, if this game looks the same. @param {Game} preview */
  takeOverFrom({ view, boardNumber, flagMode, paused, waiting }) {
    if (`${view.rows} ${view.start}` !== `${this.view.rows} ${this.view.start}`) return;
    Object.assign(this, { boardNumber, flagMode, paused, waiting });
  }

  /** Take in Python's reply. @param {Played} played */
  update({ id, addition, view, odds, trouble, verdict, review, hasRow }) {
    if (String(view.rows) !== String(this.view.rows)) this.closeHint();
    Object.assign(this, { id, view, hasRow, odds: drawOdds(odds) });
    this.transcript = this.transcript.plus(addition);
    this.remark = verdict ?? this.remark;
    this.review = view.status === "won" ? new Review(this.transcript, review) : null;
    this.study = view.result && new SpeedStudy(this.transcript);
    this.wantsOdds &&= !trouble.length;
    this.paused &&= this.playing;
    this.endedOn = view.result && today();
    if (view.result) this.clock.stopAt(view.lastMs);
  }

  /**
   * @param {Click[]} overdue
   * @returns {Scene}
   */
  scene(overdue) {
    const { view, steps, seconds, boardNumber } = this;
    const minesLeft = this.isUnknown ? null : view.minesLeft;
    const frame = { minesLeft, seconds, status: view.status, boardNumber };
    if (this.paused)
      return { ...frame, rows: view.rows.map((row) => "#".repeat(row.length)), isPaused: true };
    /** @type {NonNullable<Scene["highlights"]>} */
    const highlights = view.start ? [{ cell: view.start, role: "start" }] : [];
    highlights.push(...((steps?.step ?? this.remark)?.highlights ?? []));
    for (const { press } of overdue) highlights.push({ cell: press.cell, role: "waiting" });
    const marks = { highlights, sketch: steps?.sketch, odds: steps ? null : this.odds };
    return { ...frame, ...marks, rows: this.#rowsWithWaitingFlags() };
  }

  /** Browsers paint a press before they pass on Python's answer, so a flag is shown ahead of it. */
  #rowsWithWaitingFlags() {
    const rows = [...this.view.rows];
    for (const { press, reveals } of this.waiting) {
      const [x, y] = press.cell;
      const toggled = !reveals && press.gesture !== "both" && TOGGLED[rows[y][x]];
      if (toggled) rows[y] = rows[y].slice(0, x) + toggled + rows[y].slice(x + 1);
    }
    return rows;
  }
}
