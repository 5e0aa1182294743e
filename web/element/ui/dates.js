/** Days are written YYYY-MM-DD. They are the player's own, so a daily board changes at their midnight. */

import { LANGUAGE } from "./words.js";

/** @param {Date} date */
export function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

/** Noon, which no change of the clocks moves to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @type {(options: Intl.DateTimeFormatOptions) => (date: Date | number) => string} */
function format(options) {
  const { format } = new Intl.DateTimeFormat(LANGUAGE, options);
  // A file that was edited by hand may hold a time that no calendar has.
  return (date) => (Number.isNaN(+new Date(date)) ? "" : format(date));
}

export const DATES = {
  day: format({ dateStyle: "medium" }),
  fullDay: format({ weekday: "long", month: "long", day: "numeric" }),
  month: format({ month: "long", year: "numeric" }),
  weekday: format({ weekday: "short" }),
  moment: format({ dateStyle: "medium", timeStyle: "short" }),
};
