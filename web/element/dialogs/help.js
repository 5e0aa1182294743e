import { paintCell } from "../board/cell.js";
import { h } from "../dom.js";
import { HELP, KEYS, MENU } from "../text.js";
import { showDialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function showHelp(app) {
  const tips = HELP.tips.map(({ title, rows, text }) =>
    h("div", { class: "tip" }, h("p", {}, h("strong", {}, title), text), picture(rows)),
  );
  const rules = HELP.rules.map((rule) => h("p", {}, rule));
  showDialog(app, MENU.help, ...rules, h("h3", {}, HELP.tipsTitle), ...tips);
}

/** @param {string[]} rows */
function picture(rows) {
  const cell = (/** @type {string} */ symbol) => {
    const element = h("div", { class: "cell" });
    if (symbol === "s") paintCell(element, "#", "0%");
    else paintCell(element, symbol);
    return element;
  };
  const drawn = rows.map((row) => h("div", { class: "strip" }, ...[...row].map(cell)));
  return h("div", { class: "picture", "aria-hidden": "true" }, ...drawn);
}

/** @param {App} app */
export function showKeys(app) {
  const entries = KEYS.flatMap(([keys, meaning]) => [
    h("dt", {}, ...keys.split(", ").map((key) => h("kbd", {}, key))),
    h("dd", {}, meaning),
  ]);
  showDialog(app, MENU.keys, h("dl", { class: "keys" }, ...entries));
}
