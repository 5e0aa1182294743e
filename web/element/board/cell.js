import { h, setAttribute } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { nearlyCertain, say, wholePercent } from "../ui/words.js";

const LOOKS = /** @type {const} */ ({
  "#": { state: "covered", icons: [] },
  F: { state: "flag", icons: [ICONS.flag] },
  0: { state: "blank", icons: [] },
  "*": { state: "mine", icons: [ICONS.mine] },
  M: { state: "flagged-mine", icons: [ICONS.mine, ICONS.flag] },
  X: { state: "wrong-flag", icons: [ICONS.flag, ICONS.close] },
  "!": { state: "exploded", icons: [ICONS.blast] },
});

const ODDS_LABELS = /** @type {const} */ ({
  "<": "odds.low",
  ">": "odds.high",
  "": "odds.chance",
});

/**
 * @param {HTMLElement} cell
 * @param {string} symbol as in the rows of a view
 * @param {number | null} [chance] of a mine
 * @param {import("./scene.js").Marking} [marking]
 */
export function paintCell(cell, symbol, chance = null, marking) {
  const look = symbol in LOOKS ? LOOKS[/** @type {keyof typeof LOOKS} */ (symbol)] : null;
  /** @type {(Node | string)[]} */
  const content = look ? look.icons.map((icon) => icon()) : [symbol];
  const labels = [look ? say(`board.cell.${look.state}`) : symbol];
  if (chance !== null) {
    const certain = [ICONS.check, ICONS.mine][chance];
    content.push(h("span", { class: "odds" }, certain ? certain() : wholePercent(chance)));
    cell.style.setProperty("--odds", `${Math.round(100 * chance)}%`);
    labels.push(say(ODDS_LABELS[nearlyCertain(chance)], { chance }));
  }
  if (marking) labels.push(say(`board.highlight.${marking}`));
  cell.replaceChildren(...content);

  const state = look?.state ?? `n${symbol}`;
  setAttribute(cell, "data-state", state);
  setAttribute(cell, "part", `cell ${look ? state : "number"}`);
  setAttribute(cell, "data-odds", chance === null ? null : `${wholePercent(chance)}%`);
  setAttribute(cell, "data-highlight", marking);
  setAttribute(cell, "aria-label", labels.join(", "));
}

/**
 * Chances that read the same need no repainting, though every move shifts most of them a little.
 * @param {number | null} [one]
 * @param {number | null} [other]
 */
export function looksAlike(one = null, other = null) {
  if (one === other) return true;
  if (one === null || other === null) return false;
  return (
    Math.min(one, other) >= 0.01 &&
    Math.max(one, other) <= 0.99 &&
    Math.round(100 * one) === Math.round(100 * other)
  );
}
