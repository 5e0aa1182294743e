import { drawSketch } from "../board/sketch.js";
import { button, enable } from "../ui/controls.js";
import { h, relabel, setText, show } from "../ui/dom.js";
import { ARROWS } from "../ui/later-icons.js";
import { addStyles } from "../ui/styles.js";
import { sentence } from "../ui/words.js";
import css from "./walker.css";

/**
 * @import { Walk } from "../engine/bridge.js"
 * @import { Words } from "../ui/words.js"
 * @import { Stage } from "./mode.js"
 */

const MOST_PANNED = 40;

addStyles(css);

/** Takes the player through an explanation: its marks go in a scene, and its root in a panel. */
export class Walker {
  /** @type {Element | null} */
  sketch = null;
  /** The step on show. */
  at = 0;
  #back;
  #count = h("span", { class: "count", "aria-hidden": "true" });
  #steps;
  #stage;
  #finish;

  /**
   * @param {Walk} walk
   * @param {Stage} stage
   * @param {object} [more]
   * @param {Words} [more.preface] is heard before the first step
   * @param {{label: () => string, run: () => unknown}} [more.finish] leads on from the last step
   */
  constructor({ title, steps }, stage, { preface = [], finish } = {}) {
    this.#steps = steps;
    this.#stage = stage;
    this.#finish = finish;
    const { label, sayAll } = stage.voice;
    this.#back = button("step-back", label("walk.back"), () => this.#go(this.at - 1), {
      icon: ARROWS.back,
      look: "bare",
    });
    const onward = () => (finish && this.#isLast ? finish.label : label("walk.forward"))();
    this.next = button("step-forward", onward, () => this.forward(), { look: "primary" });
    const text = h("p", { class: "line strong" }, () => sayAll(steps[this.at].words));
    const controls = h("span", { class: "stepper" }, this.#back, this.next, this.#count);
    const heading = h(
      "div",
      { class: "tools" },
      controls,
      h("strong", {}, () => sayAll(title)),
    );
    show(controls, steps.length > 1);
    show(heading, steps.length > 1 || title.length);
    show(text, steps[0].words.length);
    this.root = h("div", { class: "walk" }, heading, text);
    this.#takeArrowKeys(controls);
    this.#turnTo(0, preface);
  }

  get isStepped() {
    return this.#steps.length > 1;
  }

  get highlights() {
    return this.#steps[this.at].highlights;
  }

  /** On the last step, this says it again. */
  forward() {
    if (this.#finish && this.#isLast) return this.#finish.run();
    this.#go(this.at + 1);
  }

  get #isLast() {
    return this.at === this.#steps.length - 1;
  }

  /** @param {HTMLElement} controls */
  #takeArrowKeys(controls) {
    controls.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#go(this.at + way);
    });
  }

  /** @param {number} at */
  #go(at) {
    this.#turnTo(Math.max(0, Math.min(at, this.#steps.length - 1)));
    this.#stage.draw();
  }

  /**
   * @param {number} at
   * @param {Words} preface
   */
  #turnTo(at, preface = []) {
    this.at = at;
    const step = this.#steps[at];
    const place = { step: at + 1, total: this.#steps.length };
    const finish = this.#isLast && this.#finish;
    this.sketch = drawSketch(step);
    enable(this.#back, at > 0);
    enable(this.next, finish || !this.#isLast);
    setText(this.#count, `${place.step}/${place.total}`);
    relabel(this.root);
    const counted = place.total > 1 ? sentence("walk.step", place) : [];
    this.#stage.announce([...preface, ...counted, ...step.spoken]);
    // The cell that matters most is panned to last, so that it wins where not all fit.
    const marked = step.highlights.slice(0, MOST_PANNED).map(({ cell }) => cell);
    for (const cell of step.focus ? [...marked, step.focus] : []) this.#stage.panTo(cell);
  }
}
