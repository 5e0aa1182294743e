import { html, setAttribute, svg } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";

/**
 * @import { IconName } from "../ui/icons.js"
 * @typedef {"covered" | "flag" | "blank" | "mine" | "flagged-mine" | "wrong-flag" | "exploded"} State
 */

/** How each symbol but a number is drawn. @type {Record<string, {state: State, icons: IconName[]} | undefined>} */
const LOOKS = {
  "#": { state: "covered", icons: [] },
  F: { state: "flag", icons: ["flag"] },
  0: { state: "blank", icons: [] },
  "*": { state: "mine", icons: ["mine"] },
  M: { state: "flagged-mine", icons: ["mine", "flag"] },
  X: { state: "wrong-flag", icons: ["flag", "close"] },
  "!": { state: "exploded", icons: ["blast"] },
};

/** Copying is quicker than building, and a loss may show thousands of mines. @type {Partial<Record<IconName, Node>>} */
const drawn = {};

/** @param {IconName} name */
export function icon(name) {
  drawn[name] ??= svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    ...Object.entries(ICONS[name]).map(([paint, d]) => svg("path", { class: paint, d })),
  );
  return drawn[name].cloneNode(true);
}

/**
 * @param {import("../i18n/translator.js").Translator} translator
 * @param {HTMLElement} cell
 * @param {string} symbol as in the rows of a view
 * @param {import("./scene.js").Overlay | null} [odds]
 * @param {import("./scene.js").Marking} [marking]
 */
export function paintCell({ say, sayAll }, cell, symbol, odds, marking) {
  const look = LOOKS[symbol];
  /** @type {(Node | string)[]} */
  const content = look ? look.icons.map(icon) : [symbol];
  const labels = [look ? say(`cell.${look.state}`) : symbol];
  if (odds) {
    content.push(html("span", { class: "odds" }, odds.content()));
    cell.style.setProperty("--odds", odds.heat);
    labels.push(sayAll(odds.label));
  }
  if (marking) labels.push(say(`highlight.${marking}`));
  cell.replaceChildren(...content);

  const state = look?.state ?? `n${symbol}`;
  setAttribute(cell, "data-state", state);
  setAttribute(cell, "part", `cell ${look ? state : "number"}`);
  setAttribute(cell, "data-odds", odds?.name);
  setAttribute(cell, "data-highlight", marking);
  setAttribute(cell, "aria-label", labels.join(", "));
}
