import { today, yesterday } from "../ui/dates.js";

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

/**
 * How each of a day's five puzzles went.
 * @type {(ledger: import("./ledger.js").Ledger, day: string) => import("../bridge/bridge.js").FiveMark[]}
 */
export function fiveOf({ overview }, day) {
  const end = 5 * Number(day.slice(8));
  return /** @type {any} */ ([
    ...(overview.fives[day.slice(0, 7)]?.slice(end - 5, end) ?? "....."),
  ]);
}

/** The run of days that is alive, and whether today is part of it yet. @param {import("./ledger.js").Ledger} ledger */
export function runOfDays({ overview: { runs } }) {
  return { days: runs[today()] ?? runs[yesterday()] ?? 0, hasToday: today() in runs };
}
