import { drawSketch } from "../board/sketch.js";
import { sentence } from "../i18n/words.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Explanation } from "../bridge/bridge.js"
 * @import { Words } from "../i18n/words.js"
 */

const MOST_PANNED = 40;

/** Takes the player through an explanation, whose marks go into a mode's scene. */
export class ProofSteps {
  /** @type {Element | null} */
  sketch = null;
  /** The step on show. */
  at = 0;
  #page;

  /**
   * @param {Explanation} proof
   * @param {{board: Pick<Board, "announce" | "panTo">, redraw(): void}} page
   * @param {object} [more]
   * @param {Words} [more.preface] is heard before the first step
   * @param {{label: Words, run: () => unknown}} [more.finish] leads on from the last step
   */
  constructor({ title, steps }, page, { preface = [], finish } = {}) {
    this.title = title;
    this.steps = steps;
    this.finish = finish;
    this.#page = page;
    this.#turnTo(0, preface);
  }

  get step() {
    return this.steps[this.at];
  }

  get isLast() {
    return this.at === this.steps.length - 1;
  }

  /** On the last step, this says it again. */
  forward() {
    if (this.finish && this.isLast) this.finish.run();
    else this.move(1);
  }

  /** @param {number} by */
  move(by) {
    this.#turnTo(Math.max(0, Math.min(this.at + by, this.steps.length - 1)));
    this.#page.redraw();
  }

  /**
   * @param {number} at
   * @param {Words} preface
   */
  #turnTo(at, preface = []) {
    this.at = at;
    const [{ step }, { board }, total] = [this, this.#page, this.steps.length];
    this.sketch = drawSketch(step);
    const counted = total > 1 ? sentence("steps.step", { step: at + 1, total }) : [];
    board.announce([...preface, ...counted, ...step.spoken]);
    // The cell that matters most is panned to last, so that it wins where not all fit.
    const marked = step.highlights.slice(0, MOST_PANNED).map(({ cell }) => cell);
    for (const cell of step.focus ? [...marked, step.focus] : []) board.panTo(cell);
  }
}
