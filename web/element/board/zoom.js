/** @import { Grid } from "./grid.js" */

const CELL_PX = { min: 12, max: 64 };
const STEP = 1.25;
/** A pinch zooms many times a second, and only where it ends is worth storing. */
const SETTLED_MS = 150;

/** Zoom, for a board too big to fit. Panning is the browser's own scrolling. */
export class Zoom {
  /** Whether there is anything to zoom. */
  isOffered = false;
  overflows = false;
  #viewport;
  #grid;
  /** The cell size that the player chose, unrounded; null while the style sheet decides. @type {number | null} */
  #chosen = null;
  #fingerGap = 0;
  #saving = 0;
  #owner;
  /** @type {AbortController | undefined} */
  #touching;

  /**
   * @param {HTMLElement} viewport
   * @param {Grid} grid
   * @param {import("./scene.js").BoardOwner} owner
   */
  constructor(viewport, grid, owner) {
    this.#owner = owner;
    this.#viewport = viewport;
    this.#grid = grid;
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    viewport.addEventListener("touchstart", () => this.#followFingers(), { passive: true });
  }

  /** Follow a change in the size of the board or of its viewport. */
  measure() {
    const view = this.#viewport;
    const overflows = view.scrollWidth > view.clientWidth || view.scrollHeight > view.clientHeight;
    const remembered = overflows && this.#owner.choices().zooms?.[this.#boardSize];
    if (remembered && this.#chosen === null) this.#resize(remembered);
    const isOffered = overflows || this.#chosen !== null;
    if (isOffered === this.isOffered && overflows === this.overflows) return;
    Object.assign(this, { isOffered, overflows });
    view.classList.toggle("zoomable", isOffered);
    this.#owner.redraw();
  }

  /** A zoom keeps a place of its own. */
  get isUnderWay() {
    return this.#saving !== 0;
  }

  get #boardSize() {
    return `${this.#grid.columns}x${this.#grid.rows}`;
  }

  /** @param {number} px */
  #resize(px) {
    this.#chosen = Math.max(CELL_PX.min, Math.min(CELL_PX.max, Number(px) || 0));
    this.#grid.root.style.setProperty("--cell", `${Math.round(this.#chosen)}px`);
    return this.#chosen;
  }

  reset() {
    this.#chosen = null;
    this.#grid.root.style.removeProperty("--cell");
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { left, top, width, height } = this.#viewport.getBoundingClientRect();
    if (this.isOffered) this.#zoom(STEP ** direction, left + width / 2, top + height / 2);
  }

  /** A trackpad's pinch arrives as Ctrl+wheel. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey || !this.isOffered) return;
    event.preventDefault();
    const turn = Math.max(-1, Math.min(1, -event.deltaY / 30));
    this.#zoom(STEP ** turn, event.clientX, event.clientY);
  }

  /** The other finger of a pinch may be off the board, so the whole page is watched for a while. */
  #followFingers() {
    if (!this.isOffered) return;
    this.#touching?.abort();
    this.#touching = new AbortController();
    const { signal } = this.#touching;
    this.#fingerGap = 0;
    const options = { signal, capture: true, passive: false };
    window.addEventListener("touchmove", (event) => this.#pinch(event), options);
    for (const type of ["touchend", "touchcancel"]) {
      window.addEventListener(type, () => this.#touching?.abort(), options);
    }
  }

  /** @param {TouchEvent} event */
  #pinch(event) {
    if (event.touches.length !== 2 || !this.isOffered) return;
    const [a, b] = [event.touches[0], event.touches[1]];
    const gap = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.cancelable) event.preventDefault();
    const middle = /** @type {const} */ ([
      (a.clientX + b.clientX) / 2,
      (a.clientY + b.clientY) / 2,
    ]);
    if (this.#fingerGap) this.#zoom(gap / this.#fingerGap, ...middle);
    this.#fingerGap = gap;
  }

  /**
   * Scale the cells, and keep the point at (x, y) on the screen where it is.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  #zoom(factor, x, y) {
    const board = this.#grid.root;
    const before = board.getBoundingClientRect();
    const size = this.#chosen ?? this.#grid.cells[0].getBoundingClientRect().width;
    const zooms = {
      ...this.#owner.choices().zooms,
      [this.#boardSize]: this.#resize(size * factor),
    };
    clearTimeout(this.#saving);
    this.#saving = window.setTimeout(() => {
      this.#saving = 0;
      this.#owner.choose({ zooms });
    }, SETTLED_MS);
    const after = board.getBoundingClientRect();
    const scale = after.width / before.width;
    this.#viewport.scrollBy(
      after.left + (x - before.left) * scale - x,
      after.top + (y - before.top) * scale - y,
    );
  }
}
