import { h, setAttribute } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";

/**
 * How each symbol is drawn. The second paint adds the symbols of a lost board.
 * @typedef {"covered" | "flag" | "blank" | "mine" | "flagged-mine" | "wrong-flag" | "exploded"} State
 * @type {Record<string, {state: State, icons: import("../ui/icons.js").Icon[]} | undefined>}
 */
export const LOOKS = {
  "#": { state: "covered", icons: [] },
  F: { state: "flag", icons: [ICONS.flag] },
  0: { state: "blank", icons: [] },
};

/**
 * @param {import("../ui/voice.js").Voice} voice
 * @param {HTMLElement} cell
 * @param {string} symbol as in the rows of a view
 * @param {import("./scene.js").Overlay | null} [odds]
 * @param {import("./scene.js").Marking} [marking]
 */
export function paintCell({ say, sayAll }, cell, symbol, odds, marking) {
  const look = LOOKS[symbol];
  /** @type {(Node | string)[]} */
  const content = look ? look.icons.map((icon) => icon()) : [symbol];
  const labels = [look ? say(`cell.${look.state}`) : symbol];
  if (odds) {
    content.push(h("span", { class: "odds" }, odds.content()));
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
