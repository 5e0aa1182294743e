import { firstTry } from "../storage/dailies.js";
import { today } from "../ui/dates.js";
import { setAttribute } from "../ui/dom.js";

/**
 * Mark the way to the daily board once today's is done.
 * @param {HTMLElement} way
 * @param {Pick<import("../modes/mode.js").Stage, "results" | "voice">} stage
 */
export function markDaily(way, { results, voice }) {
  const ending = firstTry(results, today())?.ending;
  const isDone = ending === "won" || ending === "lost";
  setAttribute(way, "data-ending", ending);
  setAttribute(way, "aria-label", isDone ? voice.say("daily.done") : null);
}
