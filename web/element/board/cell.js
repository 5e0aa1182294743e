import { h, setAttribute } from "../dom.js";
import { icon } from "../icons.js";
import { BOARD } from "../text.js";

/**
 * @import { IconName } from "../icons.js"
 * @import { Highlight } from "../views.js"
 */

/** @type {Record<string, {state: string, icons: IconName[]}>} */
const LOOKS = {
  "#": { state: "covered", icons: [] },
  F: { state: "flag", icons: ["flag"] },
  0: { state: "blank", icons: [] },
  "*": { state: "mine", icons: ["mine"] },
  M: { state: "flagged-mine", icons: ["mine", "flag"] },
  X: { state: "wrong-flag", icons: ["flag", "close"] },
  "!": { state: "exploded", icons: ["blast"] },
};

/** @type {Record<string, IconName>} */
const CERTAIN = { "0%": "check", "100%": "mine" };

/**
 * @param {HTMLElement} cell
 * @param {string} symbol as in the rows of a view
 * @param {string} [odds]
 * @param {Highlight} [highlight]
 */
export function paintCell(cell, symbol, odds, highlight) {
  const look = LOOKS[symbol];
  /** @type {(Node | string)[]} */
  const content = look ? look.icons.map(icon) : [symbol];
  if (odds) {
    const certain = CERTAIN[odds];
    content.push(h("span", { class: "odds" }, certain ? icon(certain) : odds.replace("%", "")));
    cell.style.setProperty("--odds", odds.replace(/[<>]/, ""));
  }
  cell.replaceChildren(...content);

  const state = look?.state ?? `n${symbol}`;
  const said = [
    BOARD.symbols[symbol] ?? symbol,
    odds && BOARD.odds(odds),
    highlight && BOARD.highlights[highlight],
  ];
  setAttribute(cell, "data-state", state);
  setAttribute(cell, "part", `cell ${look ? state : "number"}`);
  setAttribute(cell, "data-odds", odds || null);
  setAttribute(cell, "data-highlight", highlight);
  setAttribute(cell, "aria-label", said.filter(Boolean).join(", "));
}
