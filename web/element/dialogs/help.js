import { paintCell } from "../board/cell.js";
import { overlayFor } from "../board/odds.js";
import { h } from "../ui/dom.js";
import { showDialog } from "./dialog.js";

/** @import { Voice } from "../ui/voice.js" */

/** In the pictures, `s` is a covered cell that is safe. */
const TIPS = /** @type {const} */ ([
  ["no-room", ["1F", "11"]],
  ["satisfied", ["Fss", "11s"]],
  ["1-2-1", ["sFsFs", "11211"]],
  ["1-2-2-1", ["sFFs", "1221"]],
  ["count", ["1#s", "1#s"]],
]);

/** @param {import("./dialog.js").Place} place */
export function showHelp(place) {
  const { voice } = place;
  const { say } = voice;
  const tips = TIPS.map(([name, rows]) => {
    const title = h("strong", {}, say(`help.tip.${name}.title`));
    return h(
      "div",
      { class: "tip" },
      h("p", {}, title, say(`help.tip.${name}.text`)),
      picture(voice, rows),
    );
  });
  const rules = [say("help.goal"), say("help.controls"), say("help.score")].map((rule) =>
    h("p", {}, rule),
  );
  showDialog(place, say("menu.help"), ...rules, h("h3", {}, say("help.tips")), ...tips);
}

/** @type {(voice: Voice, rows: readonly string[]) => Node} */
function picture(voice, rows) {
  const cell = (/** @type {string} */ symbol) => {
    const element = h("div", { class: "cell" });
    if (symbol === "s") paintCell(voice, element, "#", overlayFor(0));
    else paintCell(voice, element, symbol);
    return element;
  };
  const drawn = rows.map((row) => h("div", { class: "strip" }, ...[...row].map(cell)));
  return h("div", { class: "picture", "aria-hidden": "true" }, ...drawn);
}
