import { html, setAttribute } from "../ui/dom.js";
import { throwConfetti } from "./confetti.js";
import { feedback } from "./feedback.js";
import { GESTURE_EVENTS, Gestures } from "./gestures.js";
import { Grid } from "./grid.js";
import { playByKeys, typeIntoCells } from "./keyboard.js";
import { panTo } from "./pan.js";
import { asOnScreen } from "./turning.js";
import { Zoom } from "./zoom.js";

/**
 * @import { Translator } from "../i18n/translator.js"
 * @import { Press } from "./gestures.js"
 * @import { BoardOwner, BoardScene, Cell, Gesture } from "./scene.js"
 */

/** The board: scenes go in, and gestures on cells come out. */
export class Board {
  #viewport = html("div", { class: "viewport" });
  /** What a screen reader hears. */
  #live = html("div", { class: "unseen", role: "status", "aria-live": "polite" });
  root = html("div", { class: "tray" }, this.#viewport, this.#live);
  // A frame later: the offer resizes the board, which within the callback is an error on the page.
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#followSize()));
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {number | undefined} */
  #boardNumber;
  /** @type {BoardScene["sketch"]} */
  #sketch;
  /** @type {(() => void)[]} */
  #afterDraw = [];
  #width = 0;
  #owner;
  #translator;
  #grid;
  #feedback;
  #gestures;

  /**
   * @param {Translator} translator
   * @param {BoardOwner} owner
   */
  constructor(translator, owner) {
    const grid = new Grid(translator);
    this.#owner = owner;
    this.#translator = translator;
    this.#grid = grid;
    this.#viewport.append(grid.root);
    this.#feedback = feedback(this.root, grid);
    this.zoom = new Zoom(this.#viewport, grid, owner);
    this.#gestures = new Gestures({
      cellAt: (event) => grid.indexAt(event),
      isCovered: (index) => this.#isCovered(index),
      holdMs: () => owner.choices().holdMs,
      onPress: (press) => this.#showPress(press),
      onGesture: (gesture, index, touch) => this.#pass(gesture, index, touch),
    });
    for (const type of GESTURE_EVENTS) grid.root.addEventListener(type, this.#gestures);
    grid.root.addEventListener("focusin", (event) => grid.makeCurrent(grid.indexAt(event) ?? 0));
    typeIntoCells(grid, owner.typing);
    playByKeys(grid, (gesture) => this.#pass(gesture, grid.current, false));
  }

  /**
   * @param {BoardScene} scene
   * @param {Translator} translator
   * @param {boolean} isTurned
   */
  draw(scene, translator, isTurned) {
    const grid = this.#grid;
    if (translator.language !== this.#translator.language) this.#live.replaceChildren();
    this.#translator = translator;
    grid.translate(translator);
    if (isTurned !== grid.root.classList.contains("turned"))
      this.#afterDraw.unshift(() => this.#keepPlace());
    grid.root.classList.toggle("turned", isTurned);

    const fits = grid.fits(scene);
    if (!fits || scene.boardNumber !== this.#boardNumber) this.#gestures.cancel();
    if (!fits) this.zoom.reset();
    this.#boardNumber = scene.boardNumber;
    const uncovered = grid.draw(scene);
    if (uncovered.length) this.#feedback.ripple(uncovered);
    if (scene.sketch !== this.#sketch) this.#sketch?.remove();
    this.#sketch = scene.sketch;
    if (scene.sketch && !scene.sketch.parentNode) grid.root.append(scene.sketch);
    this.#viewport.classList.toggle("sketched", Boolean(scene.sketch));
    this.#viewport.toggleAttribute("inert", Boolean(scene.isPaused));
    for (const task of this.#afterDraw.splice(0)) task();
  }

  /** @param {AbortSignal} signal aborted when the board leaves the page */
  attach(signal) {
    const { handlePageEvent } = this.#gestures;
    const options = { signal, capture: true };
    window.addEventListener("pointerdown", handlePageEvent, options);
    // After the browser's own pinch, it is the visual viewport that glides.
    for (const it of [window, visualViewport, this.#viewport])
      it?.addEventListener("scroll", handlePageEvent, options);
    this.#resizes.observe(this.#viewport);
    this.#resizes.observe(this.#grid.root);
    signal.addEventListener("abort", () => this.#resizes.disconnect());
  }

  /** Tells a screen reader that the board is about to change. @param {boolean} busy */
  setBusy(busy) {
    setAttribute(this.#viewport, "aria-busy", busy);
  }

  // These two wait for the next scene, since they are about that.

  /** Say something to a screen reader. @param {import("../i18n/words.js").Words} words */
  announce(words) {
    this.#afterDraw.push(() => {
      const text = this.#translator.sayAll(asOnScreen(this.#grid, words));
      this.#live.replaceChildren(html("p", {}, text)); // a new node is heard even if it is the same
    });
  }

  /** Bring a cell into view, and with `asCurrent` make it the keyboard's. @param {Cell} cell */
  panTo(cell, asCurrent = false) {
    this.#afterDraw.push(() => panTo(this.#grid, cell, asCurrent));
  }

  /** @param {1 | -1} direction */
  zoomByKey(direction) {
    this.zoom.step(direction);
    this.#keepPlace();
  }

  celebrate() {
    throwConfetti(this.root);
  }

  /** @param {FocusOptions} options */
  focus(options) {
    this.#grid.focus(options);
  }

  /**
   * @param {Gesture} gesture
   * @param {number} index
   * @param {boolean} touch
   */
  async #pass(gesture, index, touch) {
    this.#grid.makeCurrent(index);
    if (!this.#owner.takesMoves()) return this.#showPress(null);
    this.#feedback.showHold(null, this.#owner.choices());
    if (touch && gesture === "secondary" && this.#isCovered(index)) this.#feedback.buzz();
    // Cells stay pressed until Python answers, or they would flicker.
    const pressed = this.#pressed;
    const isHold = touch && gesture === "secondary" && this.#owner.choices().holdReveals;
    await this.#owner.onGesture(isHold ? "hold" : gesture, this.#grid.cellOf(index));
    if (pressed === this.#pressed) this.#showPress(null);
  }

  #followSize() {
    const before = this.#width;
    this.#width = this.#grid.root.offsetWidth + this.#viewport.offsetWidth;
    const isZooming = this.zoom.isUnderWay;
    this.zoom.measure();
    if (this.#width !== before && !isZooming) this.#keepPlace();
  }

  /** The cell that was last played, or has the focus, stays in view. */
  #keepPlace() {
    if (this.zoom.isOffered) panTo(this.#grid, this.#grid.cellOf(this.#grid.current));
  }

  /** @param {Press | null} press */
  #showPress(press) {
    // While anything is animated, Chromium holds back the answer to a click until the next frame.
    if (press) this.#feedback.ripple([]);
    const index = press && this.#owner.takesMoves() ? press.cell : null;
    const pressed = press && index !== null ? this.#under(press.gesture, index) : [];
    for (const cell of this.#pressed) if (!pressed.includes(cell)) cell.classList.remove("pressed");
    for (const cell of pressed) cell.classList.add("pressed");
    this.#pressed = pressed;
    this.root.classList.toggle("pressing", pressed.length > 0);

    const holding = press?.touch && index !== null && this.#isCovered(index);
    this.#feedback.showHold(holding ? press : null, this.#owner.choices());
  }

  /**
   * The cells that look pressed. Whether a release will do anything is for Python to say.
   * @param {Gesture} gesture
   * @param {number} index
   */
  #under(gesture, index) {
    const grid = this.#grid;
    const clearing = gesture === "both" || (gesture === "primary" && !this.#isCovered(index));
    const wide = clearing && this.#owner.choices().chording;
    const indices = wide ? this.#feedback.around(index) : [index];
    return indices.filter((at) => grid.symbolAt(at) === "#").map((at) => grid.cells[at]);
  }

  /** @param {number} index */
  #isCovered(index) {
    return "#F".includes(this.#grid.symbolAt(index));
  }
}
