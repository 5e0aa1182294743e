import { today } from "../../ui/dates.js";
import { Clock } from "../clock.js";
import { prepare, seriesOptions, startPuzzles, waitingFor } from "../series.js";
import { TaskCtrl } from "../task-ctrl.js";

/**
 * @import { Cell } from "../../board/scene.js"
 * @import { PuzzleView, SeriesKind } from "../../bridge/bridge.js"
 * @import { Mode, Page, Scene } from "../mode.js"
 */

/** How long a run shows an answer. Both outlast a double tap, which must not answer the next. */
const VERDICT_MS = { solved: 600, wrong: 1200 };

/**
 * A series of puzzles: the ladder, the day's five, a run, practice, or a host page's position.
 * @extends {TaskCtrl<PuzzleView>}
 * @implements {Mode}
 */
export class Ctrl extends TaskCtrl {
  /** Which square's proof is on show, once the series has ended. @type {number | null} */
  lookingAt = null;
  /** Set if the run could not go on by itself. @type {(() => unknown) | null} */
  retry = null;
  /** @type {Cell | null} */
  #lastPressed = null;
  /** @type {string | undefined} */
  #endedOn;
  #isAway = false;
  #clock = new Clock(() => this.#tick());
  #goOn = 0;

  /**
   * @param {Page} page
   * @param {PuzzleView} start
   */
  constructor(page, start) {
    super(page, start);
    this.#clock.stopAt(start.clockMs);
  }

  get kind() {
    return this.view.series.options.kind;
  }

  /** @override */
  get ledger() {
    return this.page.ledgerOf(this.view.series.options.player);
  }

  /** @returns {Scene} */
  get scene() {
    const { limitMs, task, end } = this.view;
    /** @type {Scene} */
    const scene = { ...this.boardScene, label: `puzzles.kind.${this.kind}` };
    if (limitMs) scene.seconds = Math.max(0, Math.ceil((limitMs - this.#clock.ms) / 1000));
    if (end) scene.status = "ended";
    else if (limitMs) scene.status ??= "playing"; // so a dialog, which stops the clock, veils it
    if (!(this.view.isRun && task.outcome === "wrong" && this.#lastPressed)) return scene;
    return {
      ...scene,
      status: "missed",
      highlights: [{ cell: this.#lastPressed, role: "target" }],
    };
  }

  /** A host page that offers no help still lets its reader see why, once they have answered. */
  get mayHint() {
    const { series, mayHint } = this.view;
    return (
      mayHint && (this.kind !== "given" || series.puzzle.isAnswered || this.page.offers("help"))
    );
  }

  get commands() {
    const stepsOn = this.view.task.outcome !== "wrong" && this.steps;
    const hint = () =>
      stepsOn ? stepsOn.forward() : this.turn((view) => this.#ask("puzzles.hint", view, {}));
    return {
      flagMode: this.flagCommand,
      hint: { run: hint, enabled: this.mayHint || Boolean(stepsOn) },
    };
  }

  get onGesture() {
    if (!this.view.task.takesMoves || this.#isOutOfTime) return null;
    return this.pressing(async (before, press) => {
      const view = await this.#ask("puzzles.press", before, { press });
      const { outcome } = view.task;
      this.#lastPressed = press.cell;
      if (outcome === "open") return view;
      this.page.sound(outcome === "solved" ? "right" : "wrong");
      if (this.kind === "given")
        this.page.tellHost("minesweeper-answer", { right: outcome === "solved" });
      return view;
    });
  }

  get resumeBy() {
    if (this.kind === "given") return undefined; // the host page sets it again
    const fields = { series: this.view.series, clockMs: this.#clock.ms };
    return {
      op: "puzzles.resume",
      fields,
      onlyOn: this.#endedOn,
      player: this.view.series.options.player,
    };
  }

  /** @override */
  close() {
    super.close();
    clearTimeout(this.#goOn);
    this.#clock.run(false);
  }

  /** @param {boolean} isAway */
  setAway(isAway) {
    const isBack = this.#isAway && !isAway;
    this.#isAway = isAway;
    this.#runClock();
    if (isBack && this.#endedOn && this.#endedOn !== today()) this.page.leave?.();
  }

  onward() {
    return this.turn(async (view) => {
      const waiting = await waitingFor(this.ledger, view.series.options);
      return this.#celebrated(await this.#ask("puzzles.onward", view, { waiting }));
    }, true);
  }

  /** @param {SeriesKind} kind */
  startAnother(kind) {
    const [{ page, ledger }, { technique, player }] = [this, this.view.series.options];
    return page.attempt(
      startPuzzles(ledger, seriesOptions(kind, { technique, player })).then(page.show),
    );
  }

  /** @param {number} place */
  lookBack(place) {
    return this.turn(async (before) => {
      const view = await this.#ask("puzzles.look_back", before, { place });
      this.lookingAt = place;
      return view;
    }, true);
  }

  /**
   * @override
   * @param {PuzzleView} view
   * @param {boolean} isNewBoard
   */
  show(view, isNewBoard) {
    super.show(view, isNewBoard);
    const { end, task, upcoming, isRun } = view;
    if (end) this.#endedOn ??= today();
    if (end && !this.steps)
      this.page.board.announce([end.headline, ...(end.medal ? [end.medal] : []), end.note]);
    clearTimeout(this.#goOn);
    this.retry = null;
    if (isRun && task.outcome !== "open")
      this.#goOn = window.setTimeout(
        () => this.#unasked(() => this.onward()),
        VERDICT_MS[task.outcome],
      );
    this.#runClock();
    prepare(upcoming, () => this.view === view && !this.isClosed);
  }

  get #isOutOfTime() {
    return this.#clock.ms >= (this.view.limitMs ?? Infinity);
  }

  /**
   * @template {"puzzles.press" | "puzzles.hint" | "puzzles.onward" | "puzzles.look_back" | "puzzles.end"} Op
   * @param {Op} op
   * @param {PuzzleView} view
   * @param {Omit<import("../../bridge/bridge.js").Requests[Op]["fields"], "series" | "summary" | "nowMs">} fields
   * @returns {Promise<PuzzleView>}
   */
  #ask(op, { series }, fields) {
    return this.ledger.ask(op, /** @type {any} */ ({ ...fields, series, nowMs: Date.now() }));
  }

  /** @param {PuzzleView} view */
  #celebrated(view) {
    if (view.end?.medal) this.page.board.celebrate();
    return view;
  }

  /** It starts with the first answer, and runs only while there is a puzzle to look at. */
  #runClock() {
    const { limitMs, series, task } = this.view;
    this.#clock.run(Boolean(limitMs) && series.answers > 0 && task.takesMoves && !this.#isAway);
  }

  #tick() {
    this.page.redraw();
    if (!this.#isOutOfTime) return;
    this.#clock.run(false);
    const end = async (/** @type {PuzzleView} */ view) =>
      this.#celebrated(await this.#ask("puzzles.end", view, {}));
    this.#unasked(() => this.turn(end, true));
  }

  /** A step that a run takes by itself. @param {() => Promise<unknown>} step */
  async #unasked(step) {
    const before = this.view;
    await step();
    if (this.view !== before) return;
    this.retry = () => this.#unasked(step);
    this.page.redraw();
  }
}
