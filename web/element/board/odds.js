import { FORMATS, nearlyCertain } from "../i18n/formats.js";
import { sentence } from "../i18n/words.js";
import { icon } from "./cell.js";

/** @import { Overlay } from "./scene.js" */

const CERTAIN = /** @type {const} */ (["check", "mine"]);

/** A cell has room for the digits alone, which are the same in every language. */
const inPercent = FORMATS.percent("en");
const LABELS = /** @type {const} */ ({ "<": "odds.low", ">": "odds.high", "": "odds.chance" });

/** One object for each look, so that the board repaints only cells that read differently. @type {Map<string, Overlay>} */
const overlays = new Map();

/** @param {(number | null)[] | null} chances of a mine, for each cell that is covered */
export function drawOdds(chances) {
  let [last, overlay] = [-1, /** @type {Overlay | null} */ (null)];
  const next = (/** @type {number | null} */ chance) => {
    if (chance === null) return null;
    // Most cells are far from any number, and share one chance.
    if (chance !== last) [last, overlay] = [chance, overlayFor(chance)];
    return overlay;
  };
  return chances?.map(next) ?? null;
}

/** @param {number} chance */
export function overlayFor(chance) {
  const text = inPercent(chance).slice(0, -1);
  const overlay = overlays.get(text) ?? {
    content: () => (CERTAIN[chance] ? icon(CERTAIN[chance]) : text),
    name: `${text}%`,
    heat: `${Math.round(100 * chance)}%`,
    label: sentence(LABELS[nearlyCertain(chance)], { chance }),
  };
  overlays.set(text, overlay);
  return overlay;
}
