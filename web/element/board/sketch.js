/** Draws a step of an explanation over the board. Its words and the cells' labels say the same. */

import { svg } from "../ui/dom.js";
import { overlayFor } from "./odds.js";

/**
 * @import { Remark, Role, Shading } from "../bridge/bridge.js"
 * @import { Cell } from "./scene.js"
 */

/** The side of a cell, in the drawing's own units. */
const SIDE = 40;
const TICK = "m12 21 6 6 11-13";
const MINE = "M20 10v20M10 20h20M13 13l14 14M27 13 13 27M20 15a5 5 0 1 0 0 10 5 5 0 0 0 0-10z";
/** @type {Partial<Record<Role, string>>} */
const SIGNS = { safe: TICK, mine: MINE, "if-safe": TICK, "if-mine": MINE };
const COLOURS = 4;

/** @param {Remark} step */
export function drawSketch({ highlights, sketch }) {
  if (!sketch) return null;
  const { groups, needs, chances } = sketch;
  const signed = lookUp(
    highlights.filter(({ role }) => SIGNS[role] || role === "target").map(({ cell }) => cell),
  );
  return svg(
    "svg",
    { class: "sketch", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    ...groups.map(shade),
    ...highlights.map(({ cell, role }) => mark(cell, role)),
    ...chances.map(({ cell, value }) => at(cell, "chance", label(overlayFor(value).name, 20, 20))),
    ...needs.map(({ cell, value }) =>
      at(cell, "need", svg("circle", { cx: 32, cy: 8, r: 8.5 }), label(value, 32, 8)),
    ),
    ...groups.map((group) => tag(group, signed)),
  );
}

/**
 * @param {Cell} cell
 * @param {Role} role
 */
function mark(cell, role) {
  const sign = SIGNS[role];
  if (sign) {
    const disc = svg("circle", { cx: 20, cy: 20, r: 14 });
    return at(cell, `sign ${role}`, disc, svg("path", { d: sign }));
  }
  const ring = () => svg("rect", { x: 2.5, y: 2.5, width: 35, height: 35, rx: 6 });
  return role === "target" && at(cell, "target", ring(), ring());
}

/**
 * @param {Shading} group
 * @param {number} number
 */
function shade({ cells }, number) {
  const has = lookUp(cells);
  const squares = cells.map(([x, y]) => `M${x * SIDE} ${y * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`);
  const edges = cells.flatMap(([x, y]) => [
    has(x, y - 1) ? "" : `M${x * SIDE} ${y * SIDE}h${SIDE}`,
    has(x, y + 1) ? "" : `M${x * SIDE} ${(y + 1) * SIDE}h${SIDE}`,
    has(x - 1, y) ? "" : `M${x * SIDE} ${y * SIDE}v${SIDE}`,
    has(x + 1, y) ? "" : `M${(x + 1) * SIDE} ${y * SIDE}v${SIDE}`,
  ]);
  // A group may lie in pieces, and a thread shows that they are one.
  const threads = gapsIn(cells).map(([from, to]) => `M${centreOf(from)}L${centreOf(to)}`);
  return svg(
    "g",
    { class: "group", "data-colour": number % COLOURS },
    svg("path", { class: "area", d: squares.join("") }),
    svg("path", { class: "edge", d: edges.join("") }),
    svg("path", { class: "thread", d: threads.join("") }),
  );
}

/**
 * The shortest lines that join the pieces which these cells lie in.
 * @param {Cell[]} cells
 */
export function gapsIn(cells) {
  const distance = (/** @type {Cell[]} */ [[x, y], [u, v]]) => Math.hypot(u - x, v - y);
  // For each cell that is not yet joined, the line from the nearest one that is.
  let lines = cells.slice(1).map((cell) => [cells[0], cell]);
  const gaps = [];
  while (lines.length) {
    const shortest = lines.reduce((best, line) => (distance(line) < distance(best) ? line : best));
    if (distance(shortest) > 1) gaps.push(shortest);
    const joined = shortest[1];
    lines = lines
      .filter((line) => line !== shortest)
      .map((line) => (distance([joined, line[1]]) < distance(line) ? [joined, line[1]] : line));
  }
  return gaps;
}

/**
 * The mines that a group holds. It sits between two of its cells, so as to belong to neither.
 * @param {Shading} group
 * @param {(x: number, y: number) => boolean} signed whether a cell has a tick, a mine or the ring on it
 */
function tag({ cells, least, most }, signed) {
  const has = lookUp(cells);
  const seams = cells.flatMap(([x, y]) => [
    ...(has(x + 1, y) ? [[x + 0.5, y]] : []),
    ...(has(x, y + 1) ? [[x, y + 0.5]] : []),
  ]);
  const isBySign = (/** @type {number[]} */ [x, y]) =>
    signed(Math.floor(x), Math.floor(y)) || signed(Math.ceil(x), Math.ceil(y));
  const best = seams.every(isBySign) ? seams : seams.filter((seam) => !isBySign(seam));
  const [x, y] = best[Math.floor((best.length - 1) / 2)] ?? cells[0];
  // It steps aside for a sign: up from a seam between columns, and right from one between rows.
  const aside = isBySign([x, y]) ? 0.5 : 0;
  const text = least === most ? String(most) : least ? `≥${least}` : `≤${most}`;
  const width = 22 + 9 * text.length;
  const left = 20 - width / 2;
  return at(
    Number.isInteger(y) ? [x, y - aside] : [x + aside, y],
    "amount",
    svg("rect", { x: left, y: 11, width, height: 18, rx: 9 }),
    label(text, 13.5, 20),
    svg("path", { d: MINE, transform: `translate(${left + width - 21} 9) scale(.55)` }),
  );
}

/** @type {(cell: Cell) => string} */
const centreOf = ([x, y]) => `${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}`;

/** @param {Cell[]} cells */
function lookUp(cells) {
  const all = new Set(cells.map(String));
  return (/** @type {number} */ x, /** @type {number} */ y) => all.has(`${x},${y}`);
}

/** @type {(cell: Cell, look: string, ...parts: Node[]) => Node} */
const at = ([x, y], look, ...parts) =>
  svg(
    "g",
    { class: look, transform: `translate(${x * SIDE} ${y * SIDE})` },
    svg("g", { class: "upright" }, ...parts),
  );

/** @type {(text: string | number, x: number, y: number) => Node} */
const label = (text, x, y) => svg("text", { x, y: y + 4.6 }, String(text));
