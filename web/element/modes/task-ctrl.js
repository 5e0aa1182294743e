import { Queue } from "../bridge/queue.js";
import { ProofSteps } from "../proof-steps/ctrl.js";

/**
 * @import { Cell, Gesture } from "../board/scene.js"
 * @import { Batch, Message, TaskPress, TaskView } from "../bridge/bridge.js"
 * @import { Command, Page } from "./mode.js"
 */

/**
 * What lessons and puzzles share. Python sends one view after another, and this shows the latest.
 * @template {{title: Message, task: TaskView, learnt: Batch | null}} View
 */
export class TaskCtrl {
  /** @type {ProofSteps | null} */
  steps = null;
  isClosed = false;
  /** Counts the boards shown, so that a press meant for one is never judged on the next. */
  #boardNumber = 0;
  #flagMode = false;
  #queue = new Queue();

  /**
   * @param {Page} page
   * @param {View} view
   */
  constructor(page, view) {
    this.page = page;
    this.view = view;
  }

  /** Where its results go. */
  get ledger() {
    return this.page.ledger;
  }

  /** The task's part of the scene. */
  get boardScene() {
    const [{ board, stepBoards, outcome }, { steps }] = [this.view.task, this];
    return {
      ...(steps ? stepBoards[steps.at] : board),
      highlights: steps?.step.highlights,
      sketch: steps?.sketch,
      status: outcome === "solved" ? "solved" : undefined,
      boardNumber: -this.#boardNumber,
    };
  }

  /** @returns {Command} */
  get flagCommand() {
    const run = () => {
      this.#flagMode = !this.#flagMode;
      this.page.redraw();
    };
    return { run, enabled: this.view.task.takesMoves, on: this.#flagMode };
  }

  /** Leads on from the last step of a proof. @returns {ProofSteps["finish"]} */
  get finish() {
    return undefined;
  }

  begin() {
    this.show(this.view, true);
    queueMicrotask(() => this.#passFocus(true)); // once it is drawn
  }

  close() {
    this.isClosed = true;
  }

  showSteps() {
    const { explanation } = this.view.task;
    this.steps = explanation && new ProofSteps(explanation, this.page);
    this.page.redraw();
  }

  /**
   * What a gesture does while the task takes moves.
   * @param {(view: View, press: TaskPress) => Promise<View>} send
   */
  pressing(send) {
    const flagMode = this.#flagMode;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) =>
      this.turn((view) => (view.task.takesMoves ? send(view, { gesture, cell, flagMode }) : null));
  }

  /**
   * Ask for the next view, in turn with the presses before, and store what it has taught.
   * @param {(view: View) => Promise<View> | null} send
   */
  turn(send, isNewBoard = false) {
    const boardNumber = this.#boardNumber;
    const done = this.#queue.run(async () => {
      const view = boardNumber === this.#boardNumber && (await send(this.view));
      if (!view) return;
      const { redraw, report } = this.page;
      if (view.learnt) this.ledger.add(view.learnt).then(redraw, report);
      if (this.isClosed) return;
      this.show(view, isNewBoard);
      redraw();
      this.#passFocus(isNewBoard);
    });
    return this.page.attempt(done);
  }

  /**
   * @param {View} view
   * @param {boolean} isNewBoard
   */
  show(view, isNewBoard) {
    const { words, explanation, explanationWaits } = view.task;
    this.view = view;
    if (isNewBoard) {
      this.#boardNumber += 1;
      this.#flagMode = false;
    }
    const preface = isNewBoard ? [view.title, ...words] : words;
    this.steps =
      explanation && !explanationWaits
        ? new ProofSteps(explanation, this.page, { preface, finish: this.finish })
        : null;
    if (!this.steps) this.page.board.announce(preface);
  }

  /** Move the focus to where the next press will be. @param {boolean} isNewBoard */
  #passFocus(isNewBoard) {
    const [{ takesMoves, outcome }, { steps, page }] = [this.view.task, this];
    if (outcome === "open" && steps && steps.steps.length > 1) page.focus("step-forward");
    else if (!takesMoves) page.focus("onward", true);
    else if (isNewBoard || steps) page.focus();
  }
}
