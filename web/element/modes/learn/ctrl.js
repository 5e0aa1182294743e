import { ask } from "../../bridge/ask.js";
import { sentence } from "../../i18n/words.js";
import { seriesOptions, startPuzzles } from "../series.js";
import { TaskCtrl } from "../task-ctrl.js";

/**
 * @import { LearnView } from "../../bridge/bridge.js"
 * @import { Mode, Page, Scene } from "../mode.js"
 */

/**
 * A lesson.
 * @extends {TaskCtrl<LearnView>}
 * @implements {Mode}
 */
export class Ctrl extends TaskCtrl {
  /** @returns {Scene} */
  get scene() {
    return { ...this.boardScene, label: "learn.lesson" };
  }

  get commands() {
    const { takesMoves, outcome } = this.view.task;
    const hint = () =>
      this.steps && outcome !== "wrong"
        ? this.steps.forward()
        : this.turn(({ exercise }) => ask("learn.hint", { exercise }));
    return {
      flagMode: this.flagCommand,
      hint: { run: hint, enabled: takesMoves || this.steps !== null },
    };
  }

  get onGesture() {
    const { takesMoves, outcome } = this.view.task;
    if (!takesMoves) return outcome === "open" ? () => this.#sayNotYet() : null;
    return this.pressing(({ exercise }, press) =>
      ask("learn.press", { exercise, press, nowMs: Date.now() }),
    );
  }

  get resumeBy() {
    return { op: "learn.resume", fields: { exercise: this.view.exercise } };
  }

  /** @override */
  get finish() {
    const { onward } = this.view;
    return onward ? { label: [onward], run: () => this.onward() } : undefined;
  }

  onward() {
    const { page } = this;
    if (!this.view.graduates)
      return this.turn(({ exercise }) => ask("learn.onward", { exercise }), true);
    const options = seriesOptions(page.offers("puzzles") ? "ladder" : "practice");
    return page.attempt(startPuzzles(page.ledger, options).then(page.show));
  }

  #sayNotYet() {
    const words = sentence("learn.not-yet");
    this.view = { ...this.view, task: { ...this.view.task, words } };
    this.page.board.announce(words);
    this.page.redraw();
  }
}
