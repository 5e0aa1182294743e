/** A wide board is drawn turned on an upright screen. Its cells keep their places in the game. */

/** @import { Grid } from "./grid.js" */

/**
 * From the game's columns and rows to the screen's, or back: the swap is its own inverse.
 * @param {Grid} grid
 * @param {import("./scene.js").Cell} pair
 * @returns {import("./scene.js").Cell}
 */
export function turn(grid, [x, y]) {
  return grid.root.classList.contains("turned") ? [y, x] : [x, y];
}

/**
 * @param {Grid} grid
 * @param {import("../i18n/words.js").Words} words that may name a row and a column
 */
export function asOnScreen(grid, words) {
  return words.map(({ id, args }) => {
    const [column, row] = turn(grid, [+args.column, +args.row]);
    return { id, args: "row" in args ? { ...args, column, row } : args };
  });
}
