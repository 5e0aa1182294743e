import { firstTry } from "../storage/dailies.js";
import { today } from "../ui/dates.js";
import { setAttribute } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * Tick the way to the daily board once today's is done.
 * @param {HTMLElement} way
 * @param {import("../storage/results.js").Results} results
 */
export function markDaily(way, results) {
  const isDone = (firstTry(results, today())?.ending ?? "none") !== "none";
  way.classList.toggle("done", isDone);
  setAttribute(way, "aria-label", isDone ? say("daily.done") : null);
}
