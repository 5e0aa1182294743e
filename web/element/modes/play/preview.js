import { BOARDS } from "#build";

/**
 * @import { Deal, GameView } from "../../engine/bridge.js"
 * @import { Picture } from "../../storage/saved-game.js"
 */

/**
 * A stand-in for Python's first view, so that the board is there at once.
 * @param {Picture & Partial<GameView>} picture
 * @returns {GameView}
 */
function preview(picture) {
  return {
    status: "ready",
    name: picture.level,
    day: null,
    attempt: null,
    start: null,
    lastMs: 0,
    guidance: null,
    canUndo: false,
    unplayed: false,
    untouched: false,
    forms: [],
    helped: false,
    result: null,
    record: null,
    ...picture,
  };
}

/** @param {Picture} picture */
export function savedPreview({
  level,
  rows,
  minesLeft,
  status = "ready",
  start = null,
  helped = false,
  result = null,
}) {
  return preview({ level, rows, minesLeft, status, start, helped, result });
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
  return preview({
    level,
    rows: Array(+size.rows).fill("#".repeat(+size.columns)),
    minesLeft: +size.mines || 0,
    guidance: { id: "play.begin", args: {} },
    unplayed: true,
    untouched: true,
  });
}
