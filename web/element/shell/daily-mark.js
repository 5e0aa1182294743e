import { firstTry } from "../storage/dailies.js";
import { today } from "../ui/dates.js";
import { setAttribute } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * Mark the way to the daily board once today's is done.
 * @param {HTMLElement} way
 * @param {import("../storage/results.js").Results} results
 */
export function markDaily(way, results) {
  const ending = firstTry(results, today())?.ending;
  const isDone = ending === "won" || ending === "lost";
  setAttribute(way, "data-ending", ending);
  setAttribute(way, "aria-label", isDone ? say("daily.done") : null);
}
