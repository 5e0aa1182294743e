import { dropdown, toggle } from "../controls.js";
import { h } from "../dom.js";
import { HOLD_MS } from "../options.js";
import { MENU, OPTIONS } from "../text.js";
import { showDialog } from "./dialog.js";

/** @param {import("../app.js").App} app */
export function showOptions(app) {
  const { now } = app.options;
  const chording = toggle("chording", OPTIONS.chording, (on) => app.choose({ chording: on }));
  chording.input.checked = now.chording;

  const themes = Object.entries(OPTIONS.themes).map(([value, name]) =>
    h("option", { value, selected: value === now.theme }, name),
  );
  const theme = h("select", { name: "theme" }, ...themes);
  theme.addEventListener("change", () => app.choose({ theme: theme.value }));

  const hold = h("input", { type: "range", name: "hold", ...HOLD_MS, value: now.holdMs });
  const holdTime = h("small", {}, OPTIONS.holdTime(now.holdMs));
  hold.addEventListener("input", () => {
    holdTime.textContent = OPTIONS.holdTime(hold.valueAsNumber);
    app.choose({ holdMs: hold.valueAsNumber });
  });

  showDialog(
    app,
    MENU.options,
    h("div", { class: "field" }, chording.root, h("small", {}, OPTIONS.chordingNote)),
    h("label", { class: "field" }, OPTIONS.theme, dropdown(theme)),
    h("label", { class: "field" }, OPTIONS.hold, hold, holdTime),
  );
}
