import { html, svg } from "../ui/dom.js";
import { icon } from "./cell.js";

const VIBRATION_MS = 20;
/** Beyond this many cells at once, animation would cost more than a frame. */
const MOST_ANIMATED = 120;
const RIPPLE_MS = 14;

/**
 * What a move looks and feels like: a hold's ring and buzz, pressed neighbours, and a ripple.
 * @param {HTMLElement} tray
 * @param {import("./grid.js").Grid} grid
 */
export function feedback(tray, grid) {
  /** @type {HTMLElement[]} */
  let rippling = [];
  const circle = svg("circle", { pathLength: 1, cx: 24, cy: 24, r: 21 });
  const ring = svg("svg", { class: "ring", viewBox: "0 0 48 48" }, circle);
  const root = tray.appendChild(html("div", { class: "hold", hidden: "" }, ring, icon("flag")));
  return {
    /**
     * @param {{x: number, y: number} | null} finger
     * @param {{holdMs: number, holdReveals: boolean}} choices
     */
    showHold(finger, { holdMs, holdReveals }) {
      // Unlike `hidden =`, this asks for no frame if nothing changes. That frame would delay a move's.
      root.toggleAttribute("hidden", !finger);
      if (!finger) return;
      root.classList.toggle("either", holdReveals);
      const { left, top } = tray.getBoundingClientRect();
      root.style.translate = `${finger.x - left}px ${finger.y - top}px`;
      root.style.setProperty("--hold", `${holdMs}ms`);
    },
    /** Spread out from the cell last played, in place of any ripple before. @param {number[]} indices */
    ripple(indices) {
      for (const cell of rippling) cell.classList.remove("fresh");
      const [fromX, fromY] = grid.cellOf(grid.current);
      rippling = (indices.length > MOST_ANIMATED ? [] : indices).map((index) => {
        const [x, y] = grid.cellOf(index);
        const delay = Math.min(Math.hypot(x - fromX, y - fromY), 16) * RIPPLE_MS;
        grid.cells[index].style.animationDelay = `${Math.round(delay)}ms`;
        grid.cells[index].classList.add("fresh");
        return grid.cells[index];
      });
    },
    /** The cell and its neighbours. @param {number} index */
    around(index) {
      const [x, y] = grid.cellOf(index);
      const span = (/** @type {number} */ at, /** @type {number} */ length) =>
        [at - 1, at, at + 1].filter((near) => near >= 0 && near < length);
      return span(y, grid.rows).flatMap((b) =>
        span(x, grid.columns).map((a) => grid.indexOf([a, b])),
      );
    },
    buzz() {
      // Before the first tap, a browser refuses to vibrate and logs an error.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
    },
  };
}
