import { isResult, markOf } from "../ledger/days.js";
import { today } from "../ui/dates.js";
import { setAttribute } from "../ui/dom.js";

/**
 * Mark the way to the daily board once today's is done.
 * @param {HTMLElement} way
 * @param {Pick<import("../modes/mode.js").Stage, "ledger" | "voice">} stage
 */
export function markDaily(way, { ledger, voice }) {
  const mark = markOf(ledger, today());
  setAttribute(way, "data-ending", mark);
  setAttribute(way, "aria-label", isResult(mark) ? voice.say("daily.done") : null);
}
