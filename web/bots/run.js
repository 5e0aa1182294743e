import { watchdog } from "../python/watchdog.js";
import { readReport } from "./reports.js";

/**
 * @import { Finish, Move, Raised, Report, Tally } from "./reports.js"
 * @import { Sandbox } from "./sandbox.js"
 * @typedef {{name: string, source: string, level: string, seed: number, games: number | null}} Job with no `games`, one game is watched
 * @typedef {{rows: string[], moves: Move[], printed: string[]}} Turn the board after its moves
 * @typedef {"done" | "no-play" | "stopped" | "slow" | "broke"} Ending
 */

const TURN_SECONDS = 10; // as for `minesweeper bench`
const LOADING_SECONDS = 60; // each module that the bot imports is compiled from its source
// Python keeps within these. Beyond them a bot has got hold of the port, and is flooding the page.
const MOST_REPORTS = 3200;
const MORE_EACH_SECOND = 30;
const MOST_CHARS = 1_500_000;

/** One run of a bot, as far as its sandbox has reported it. */
export class Run {
  /** @type {"starting" | "playing" | Ending} */
  phase = "starting";
  /** @type {Tally | null} */
  tally = null;
  hintsRate = 0;
  /** @type {Raised | null} */
  raised = null;
  /** Since the last turn, if the game is watched. @type {string[]} */
  printed = [];
  /** After so many lines no more were shown. */
  printLimit = 0;
  /** @type {Turn[]} */
  turns = [];
  /** @type {Finish | null} */
  finish = null;
  /** How long the bot may be silent. */
  limitSeconds = LOADING_SECONDS;

  #sandbox;
  #onChange;
  #callOffWatchdog = () => {};
  #printedChars = 0;

  /**
   * @param {Job} job
   * @param {Sandbox} sandbox which is closed when this ends
   * @param {() => void} onChange
   */
  constructor(job, sandbox, onChange) {
    this.#sandbox = sandbox;
    this.job = job;
    this.#onChange = onChange;
  }

  get isOn() {
    return this.phase === "starting" || this.phase === "playing";
  }

  /** Its sandbox must be ready. */
  begin() {
    this.phase = "playing";
    this.#expectATurn(LOADING_SECONDS);
    const began = performance.now();
    let reports = 0;
    this.#sandbox.port.onmessage = ({ data }) => {
      const report = readReport(data);
      const allowed = MOST_REPORTS + (MORE_EACH_SECOND * (performance.now() - began)) / 1000;
      if (!report || ++reports > allowed || this.#printedChars > MOST_CHARS) this.end("broke");
      else this.#take(report);
      this.#onChange();
    };
    this.#sandbox.port.postMessage(JSON.stringify(this.job));
    this.#onChange();
  }

  /** @param {Ending} ending */
  end(ending) {
    if (!this.isOn) return;
    this.phase = ending;
    this.#callOffWatchdog();
    this.#sandbox.close();
    this.#onChange();
  }

  /** @param {Report} report */
  #take(report) {
    switch (report.kind) {
      case "playing":
        return this.#expectATurn();
      case "tally":
        this.tally = report.bot;
        this.hintsRate = report.hints;
        return;
      case "print":
        this.#printedChars += report.text.length;
        return this.printed.push(report.text);
      case "print-limit":
        this.printLimit = report.lines;
        return;
      case "board":
        this.turns.push({
          rows: report.rows,
          moves: report.moves,
          printed: this.printed.splice(0),
        });
        return this.#expectATurn();
      case "ended":
        this.finish = report.finish;
        return;
      case "error":
        this.raised = report;
        return;
      default:
        return this.end(report.kind);
    }
  }

  #expectATurn(seconds = TURN_SECONDS) {
    this.limitSeconds = seconds;
    this.#callOffWatchdog();
    this.#callOffWatchdog = watchdog(seconds, () => this.end("slow"));
  }
}
