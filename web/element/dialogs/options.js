import { HOLD_MS, THEMES } from "../storage/choices.js";
import { dropdown, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { showDialog } from "./dialog.js";

/** @import { Chosen } from "../storage/choices.js" */

/**
 * @param {import("./dialog.js").Place} place
 * @param {Chosen} now
 * @param {(changes: Partial<Chosen>) => void} choose
 */
export function showOptions(place, now, choose) {
  const chording = toggle("chording", say("options.chording"), (on) => choose({ chording: on }));
  chording.input.checked = now.chording;

  const themes = THEMES.map((value) =>
    h("option", { value, selected: value === now.theme }, say(`options.theme.${value}`)),
  );
  const theme = h("select", { name: "theme" }, ...themes);
  theme.addEventListener("change", () => choose({ theme: theme.value }));

  const hold = h("input", { type: "range", name: "hold", ...HOLD_MS, value: now.holdMs });
  const holdTime = h("small", {}, say("options.hold-time", { ms: now.holdMs }));
  hold.addEventListener("input", () => {
    holdTime.textContent = say("options.hold-time", { ms: hold.valueAsNumber });
    choose({ holdMs: hold.valueAsNumber });
  });

  showDialog(
    place,
    say("menu.options"),
    h("div", { class: "field" }, chording.root, h("small", {}, say("options.chording-note"))),
    h("label", { class: "field" }, say("options.theme"), dropdown(theme)),
    h("label", { class: "field" }, say("options.hold"), hold, holdTime),
  );
}
