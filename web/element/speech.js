import { BOARD, RESULT, SAID } from "./text.js";

/** @import { Cell, Hint, View } from "./views.js" */

/** @param {View} view */
export function describeNewGame(view) {
  const start = view.start ? ` ${SAID.safeStart} ${SAID.cell(view.start)}` : "";
  return `${SAID.newGame} ${SAID.minesLeft(view)}${start}`;
}

/**
 * What a click did, for a player who cannot see it.
 * @param {View} before
 * @param {View} after
 * @param {Cell} cell
 */
export function describeMove(before, after, [x, y]) {
  if (after.result) {
    const headline = after.status === "won" ? RESULT.won : `${RESULT.lost}.`;
    return `${headline} ${RESULT.score(after.result.score)}.`;
  }
  const [was, is] = [before.rows[y][x], after.rows[y][x]];
  if (was === "F" && is === "#") return `${SAID.unflagged} ${SAID.minesLeft(after)}`;
  if (was === "#" && is === "F") return `${SAID.flagged} ${SAID.minesLeft(after)}`;
  if (before.rows.every((row, at) => row === after.rows[at])) return SAID.idle;
  return `${BOARD.symbols[is] ?? is}. ${SAID.opened(after)} ${SAID.minesLeft(after)}`;
}

/**
 * The hint, with its highlights put into words.
 * @param {Hint} hint
 * @param {boolean} answered
 */
export function describeHint({ cell, clues, look, text }, answered) {
  if (answered) return `${SAID.cell(cell)} ${text}`;
  return [look, ...clues.slice(0, 6).map(SAID.cell)].join(" ");
}
