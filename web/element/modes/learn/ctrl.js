import { ask, newIdentity } from "../../bridge/ask.js";
import { Queue } from "../../bridge/queue.js";
import { sentence } from "../../i18n/words.js";
import { occasionOf } from "../../ledger/coaching.js";
import { ProofSteps } from "../../proof-steps/ctrl.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { LearnView } from "../../bridge/bridge.js"
 * @import { Mode, Page, Scene } from "../mode.js"
 */

/**
 * A lesson or a run of puzzles. Python sends one view after another, and this shows the latest.
 * @implements {Mode}
 */
export class Ctrl {
  /** @type {ProofSteps | null} */
  steps = null;
  /** Counts the boards shown, so that a press meant for one is never judged on the next. */
  #boardNumber = 0;
  #flagMode = false;
  /** @type {{op: string, fields: {exercise: LearnView["exercise"]}} | undefined} */
  resumeBy;
  #isClosed = false;
  #queue = new Queue();

  /**
   * @param {Page} page
   * @param {LearnView} start
   */
  constructor(page, start) {
    this.page = page;
    this.view = start;
    this.#show(start, true);
    queueMicrotask(() => this.#passFocus(true)); // once it is drawn
  }

  /** @returns {Scene} */
  get scene() {
    const { steps } = this;
    const { board, stepBoards, exercise, outcome } = this.view;
    return {
      ...(steps ? stepBoards[steps.at] : board),
      highlights: steps?.step.highlights,
      sketch: steps?.sketch,
      label: exercise.lesson ? "learn.lesson" : "learn.practice",
      status: outcome === "solved" ? "solved" : undefined,
      boardNumber: -this.#boardNumber,
    };
  }

  get commands() {
    const enabled = this.view.takesMoves;
    const toggle = () => {
      this.#flagMode = !this.#flagMode;
      this.page.redraw();
    };
    const hint = () =>
      this.steps && this.view.outcome !== "wrong"
        ? this.steps.forward()
        : this.#turn(({ exercise }) => ask("learn.hint", { exercise, identity: newIdentity() }));
    return {
      flagMode: { run: toggle, enabled, on: this.#flagMode },
      hint: { run: hint, enabled: enabled || this.steps !== null },
    };
  }

  get onGesture() {
    if (!this.view.takesMoves) return this.view.outcome === "open" ? () => this.#sayNotYet() : null;
    const flagMode = this.#flagMode;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) =>
      this.#turn(({ exercise, takesMoves }) =>
        takesMoves
          ? ask("learn.press", { exercise, gesture, cell, flagMode, identity: newIdentity() })
          : null,
      );
  }

  close() {
    this.#isClosed = true;
  }

  onward() {
    const { ledger } = this.page;
    return this.#turn(
      async ({ exercise }) =>
        ledger.ask("learn.onward", { exercise, occasion: await occasionOf(ledger) }),
      true,
    );
  }

  showSteps() {
    this.steps = this.view.explanation && new ProofSteps(this.view.explanation, this.page);
    this.page.redraw();
  }

  #sayNotYet() {
    this.view = { ...this.view, words: sentence("learn.not-yet") };
    this.page.board.announce(this.view.words);
    this.page.redraw();
  }

  /**
   * Ask for the next view, in turn with the presses before, and store what it has taught.
   * @param {(view: LearnView) => Promise<LearnView> | null} send
   */
  #turn(send, isNewBoard = false) {
    const boardNumber = this.#boardNumber;
    const done = this.#queue.run(async () => {
      const view = boardNumber === this.#boardNumber && (await send(this.view));
      if (!view) return;
      if (view.learnt) this.page.ledger.add(view.learnt).catch(this.page.report);
      if (this.#isClosed) return;
      this.#show(view, isNewBoard);
      this.page.redraw();
      this.#passFocus(isNewBoard);
    });
    return this.page.attempt(done);
  }

  /** Move the focus to where the next press will be. @param {boolean} isNewBoard */
  #passFocus(isNewBoard) {
    const [{ takesMoves, outcome }, { steps, page }] = [this.view, this];
    if (outcome === "solved") page.focus("onward", true);
    else if (outcome === "open" && steps && steps.steps.length > 1) page.focus("step-forward");
    else if (takesMoves && (isNewBoard || steps)) page.focus();
  }

  /**
   * @param {LearnView} view
   * @param {boolean} isNewBoard
   */
  #show(view, isNewBoard) {
    const { title, words, explanation, explanationWaits, onward } = view;
    this.view = view;
    // A task that is solved comes back as it was just before, and does not count again.
    const before = view.outcome === "solved" && this.resumeBy?.fields.exercise;
    const exercise = before ? { ...before, counted: true } : view.exercise;
    this.resumeBy = { op: "learn.resume", fields: { exercise } };
    if (isNewBoard) {
      this.#boardNumber += 1;
      this.#flagMode = false;
    }
    const preface = isNewBoard ? [title, ...words] : words;
    const finish = onward ? { label: [onward], run: () => this.onward() } : undefined;
    this.steps =
      explanation && !explanationWaits
        ? new ProofSteps(explanation, this.page, { preface, finish })
        : null;
    if (!this.steps) this.page.board.announce(preface);
  }
}
