import { svg } from "../ui/dom.js";

/** As a sketch has it, and as Python counts a cursor's place. */
const [SIDE, CURSOR_PARTS] = [40, 16];
const TAIL_MS = 1500;
const ARROW = "M0 0v22l6-5 4 9 4-2-4-9h8z";

/** Lies over a replay: the path between the latest clicks, and a tournament file's cursor. */
export class Trail {
  #line = svg("polyline");
  #arrow = svg("g", {}, svg("path", { class: "upright", d: ARROW }));
  root = svg(
    "svg",
    { class: "sketch trail", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    this.#line,
  );
  /** @type {number[][]} */
  #points = [];

  /** @param {number[]} cursor the clock, x and y, and so on */
  constructor(cursor) {
    for (let at = 0; at < cursor.length; at += 3) {
      const [ms, x, y] = cursor.slice(at, at + 3);
      this.#points.push([ms, (x * SIDE) / CURSOR_PARTS, (y * SIDE) / CURSOR_PARTS]);
    }
    if (this.hasCursor) this.root.append(this.#arrow);
  }

  get hasCursor() {
    return this.#points.length > 0;
  }

  /**
   * @param {number} nowMs
   * @param {import("./scene.js").Cell[] | null} clicks null to show no path
   */
  draw(nowMs, clicks) {
    const points = this.#points;
    const upTo = (/** @type {number} */ time) => points.findLastIndex(([ms]) => ms <= time);
    const last = Math.max(0, upTo(nowMs));
    const path = this.hasCursor
      ? points.slice(Math.max(0, upTo(nowMs - TAIL_MS)), last + 1).map((it) => it.slice(1))
      : clicks?.map((cell) => cell.map((it) => (it + 0.5) * SIDE));
    this.#line.setAttribute("points", clicks ? String(path) : "");
    if (this.hasCursor)
      this.#arrow.setAttribute("transform", `translate(${points[last].slice(1)})`);
  }
}
