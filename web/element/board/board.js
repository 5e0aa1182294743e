import { h } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";
import css from "./board.css";
import { GESTURE_EVENTS, Gestures } from "./gestures.js";
import { Grid } from "./grid.js";

/**
 * @import { Cell, Gesture, BoardScene } from "./scene.js"
 * @import { Press } from "./gestures.js"
 */

/**
 * @typedef {object} Player
 * @property {import("../ui/voice.js").Voice} voice
 * @property {() => {holdMs: number, holdReveals: boolean, chording: boolean, zooms: Record<string, number>}} choices
 * @property {(changes: {zooms: Record<string, number>}) => unknown} choose
 * @property {() => boolean} canMove
 * @property {(gesture: Gesture, cell: Cell) => unknown} onGesture may give a promise
 */

addStyles(css);

/** The board: scenes go in, and gestures on cells come out. */
export class Board {
  #viewport = h("div", { class: "viewport" });
  /** It loads when a board first does not fit. @type {import("./zoom.js").Zoom | undefined} */
  zoom;
  zoomBar = h("div", { class: "zoom", hidden: true });
  // A frame later: the offer resizes the board, which within the callback is an error on the page.
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#offerZoom()));
  /** It loads with the second paint. @type {ReturnType<typeof import("./feedback.js").feedback> | undefined} */
  feedback;
  root = h("div", { class: "tray" }, this.#viewport);
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {number | undefined} */
  #boardNumber;
  /** @type {BoardScene["sketch"]} */
  #sketch;
  #player;
  #gestures;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const grid = new Grid(player.voice);
    this.grid = grid;
    this.#viewport.append(grid.root);
    this.#gestures = new Gestures({
      cellAt: (event) => grid.indexAt(event),
      isCovered: (index) => this.#isCovered(index),
      holdMs: () => player.choices().holdMs,
      onPress: (press) => this.#showPress(press),
      onGesture: (gesture, index, touch) => this.play(gesture, index, touch),
    });
    for (const type of GESTURE_EVENTS) grid.root.addEventListener(type, this.#gestures);
    grid.root.addEventListener("focusin", (event) => grid.makeCurrent(grid.indexAt(event) ?? 0));
  }

  /**
   * @param {BoardScene} scene
   * @param {boolean} covered by the pause screen
   */
  draw(scene, covered) {
    const fits = this.grid.fits(scene);
    if (!fits || scene.boardNumber !== this.#boardNumber) this.#gestures.cancel();
    if (!fits) this.zoom?.reset();
    this.#boardNumber = scene.boardNumber;
    const uncovered = this.grid.draw(scene);
    if (uncovered.length) this.feedback?.ripple(uncovered);
    if (scene.sketch !== this.#sketch) this.#sketch?.remove();
    this.#sketch = scene.sketch;
    if (scene.sketch && !scene.sketch.parentNode) this.grid.root.append(scene.sketch);
    this.#viewport.toggleAttribute("inert", covered);
  }

  /** @param {AbortSignal} signal aborted when the board leaves the page */
  attach(signal) {
    const { handlePageEvent } = this.#gestures;
    const options = { signal, capture: true };
    window.addEventListener("pointerdown", handlePageEvent, options);
    for (const it of [window, this.#viewport])
      it.addEventListener("scroll", handlePageEvent, options);
    this.#resizes.observe(this.#viewport);
    this.#resizes.observe(this.grid.root);
    signal.addEventListener("abort", () => this.#resizes.disconnect());
  }

  async #offerZoom() {
    const view = this.#viewport;
    const overflows = () =>
      view.scrollWidth > view.clientWidth || view.scrollHeight > view.clientHeight;
    if (!this.zoom && overflows()) {
      // Without it, the board still pans.
      const loaded = await import("./zoom.js").catch(() => null);
      this.zoom ??= loaded
        ? new loaded.Zoom(view, this.grid, this.zoomBar, this.#player)
        : undefined;
    }
    this.zoom?.offer(overflows());
  }

  focus() {
    this.grid.focus();
  }

  /**
   * @param {Gesture} gesture
   * @param {number} index
   * @param {boolean} touch
   */
  async play(gesture, index, touch) {
    this.grid.makeCurrent(index);
    if (!this.#player.canMove()) return this.#showPress(null);
    this.feedback?.showHold(null, this.#player.choices());
    if (touch && gesture === "secondary" && this.#isCovered(index)) this.feedback?.buzz();
    // Cells stay pressed until Python answers, or they would flicker.
    const pressed = this.#pressed;
    const isHold = touch && gesture === "secondary" && this.#player.choices().holdReveals;
    await this.#player.onGesture(isHold ? "hold" : gesture, this.grid.cellOf(index));
    if (pressed === this.#pressed) this.#showPress(null);
  }

  /** @param {Press | null} press */
  #showPress(press) {
    // While anything is animated, Chromium holds back the answer to a click until the next frame.
    if (press) this.feedback?.ripple([]);
    const index = press && this.#player.canMove() ? press.cell : null;
    const pressed = press && index !== null ? this.#under(press.gesture, index) : [];
    for (const cell of this.#pressed) if (!pressed.includes(cell)) cell.classList.remove("pressed");
    for (const cell of pressed) cell.classList.add("pressed");
    this.#pressed = pressed;

    const holding = press?.touch && index !== null && this.#isCovered(index);
    this.feedback?.showHold(holding ? press : null, this.#player.choices());
  }

  /**
   * The cells that look pressed. Whether a release will do anything is for Python to say.
   * @param {Gesture} gesture
   * @param {number} index
   */
  #under(gesture, index) {
    const { grid } = this;
    const clearing = gesture === "both" || (gesture === "primary" && !this.#isCovered(index));
    const wide = clearing && this.#player.choices().chording;
    const indices = (wide && this.feedback?.around(index)) || [index];
    return indices.filter((at) => grid.symbolAt(at) === "#").map((at) => grid.cells[at]);
  }

  /** @param {number} index */
  #isCovered(index) {
    return "#F".includes(this.grid.symbolAt(index));
  }
}
