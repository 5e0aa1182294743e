import { BOARDS } from "#build";

/** @import { Deal, View } from "./views.js" */

/**
 * A stand-in for Python's first view, so that the board is there at once.
 * @param {Partial<View> & {rows: string[]}} picture
 * @returns {View}
 */
export function preview(picture) {
  return {
    status: "ready",
    level: "custom",
    noGuess: false,
    origin: "fresh",
    mines: 0,
    minesLeft: 0,
    start: null,
    opened: 0,
    lastMs: 0,
    canUndo: false,
    canShare: false,
    untouched: true,
    result: null,
    ...picture,
  };
}

/**
 * The covered board of a deal, or of the first level where the deal has no size to draw.
 * @param {Deal} deal
 */
export function coveredPreview(deal) {
  const drawable = (/** @type {string} */ side) =>
    Number.isInteger(+side) && +side >= BOARDS.minSide && +side <= BOARDS.maxSide;
  const custom = deal.level === "custom" && drawable(deal.columns) && drawable(deal.rows);
  const level = custom || Object.hasOwn(BOARDS.levels, deal.level) ? deal.level : "easy";
  const size = custom ? deal : BOARDS.levels[level];
  const mines = +size.mines || 0;
  const rows = Array(+size.rows).fill("#".repeat(+size.columns));
  return preview({ level, noGuess: deal.noGuess, rows, mines, minesLeft: mines });
}
