/** @import { Cell, Highlight, Scene } from "./views.js" */

/**
 * What the board and the counters are to show just now.
 * @param {import("./app.js").App} app
 * @returns {Scene}
 */
export function sceneOf({ visit, session, review, coach, moves }) {
  if (visit) return visit.scene;
  const { view, seconds, paused } = session;
  const counters = { minesLeft: view.minesLeft, seconds };
  if (paused) return { ...counters, rows: covered(view.rows), odds: null, highlights: [] };

  const verdict = review?.verdict;
  const highlights = verdict ? pointingAt(verdict.cell, verdict.clues) : coach.highlights;
  if (view.start) highlights.push([view.start, "start"]);
  for (const cell of moves.waiting) highlights.push([cell, "waiting"]);
  return { ...counters, rows: view.rows, odds: coach.odds, highlights };
}

/** @param {string[]} rows */
export function covered(rows) {
  return rows.map((row) => "#".repeat(row.length));
}

/**
 * @param {Cell | null} cell
 * @param {Cell[]} clues
 */
export function pointingAt(cell, clues) {
  /** @type {[Cell, Highlight][]} */
  const highlights = clues.map((clue) => [clue, "clue"]);
  if (cell) highlights.push([cell, "target"]);
  return highlights;
}
