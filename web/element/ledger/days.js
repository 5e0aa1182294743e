/** @typedef {"new" | "begun" | "won" | "helped" | "lost"} DayMark */

/** The letters of minesweeper/ledger/days.py. @type {Record<string, DayMark | undefined>} */
const MARKS = { b: "begun", w: "won", h: "helped", l: "lost" };

/**
 * How a daily board went. It needs no Python.
 * @param {import("./ledger.js").Ledger} ledger
 * @param {string} day
 * @returns {DayMark}
 */
export function markOf({ overview }, day) {
  return MARKS[overview.months[day.slice(0, 7)]?.[Number(day.slice(8)) - 1]] ?? "new";
}

/** @param {DayMark} mark */
export const isResult = (mark) => mark !== "new" && mark !== "begun";
