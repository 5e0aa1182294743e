import { BOARDS } from "#build";
import { button, dropdown, toggle } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { levelName, say } from "../ui/words.js";

const LEADING_LEVELS = 3;
const OTHER = "other";

/**
 * @typedef {object} SettingsActions
 * @property {(level: string) => unknown} chooseLevel
 * @property {(on: boolean) => unknown} chooseNoGuess
 * @property {(name: "menu" | "custom") => unknown} showDialog
 */

/**
 * The difficulty menu, the no-guess switch and the way to everything else.
 * @param {SettingsActions} actions
 */
export function settingsBar({ chooseLevel, chooseNoGuess, showDialog }) {
  const levels = Object.keys(BOARDS.levels).map((value) =>
    h("option", { value }, levelName(value)),
  );
  // Names a board that is not in the list, so that choosing "Custom…" again is still a change.
  const other = h("option", { value: OTHER, disabled: true });
  const select = h(
    "select",
    { name: "level", "aria-label": say("bar.level"), onchange: choose },
    ...levels.slice(0, LEADING_LEVELS),
    h("optgroup", { label: say("bar.windows") }, ...levels.slice(LEADING_LEVELS)),
    h("option", { value: "custom" }, say("bar.custom")),
  );
  const noGuess = toggle("no-guess", say("bar.no-guess"), chooseNoGuess);
  let shown = "";

  function choose() {
    if (select.value === "custom") {
      select.value = shown;
      showDialog("custom");
    } else chooseLevel(select.value);
  }

  /** @param {{level: string, label?: string | null, noGuess: boolean}} state */
  function draw({ level, label, noGuess: on }) {
    const name = label ?? (Object.hasOwn(BOARDS.levels, level) ? null : levelName(level));
    if (!name) other.remove();
    else if (!other.isConnected) select.prepend(other);
    setText(other, name ?? "");
    const value = name ? OTHER : level;
    if (value !== shown) select.value = value;
    shown = value;
    noGuess.input.checked = on;
  }

  const menu = button("menu", say("bar.menu"), () => showDialog("menu"), {
    icon: ICONS.menu,
    look: "bare quiet",
  });
  menu.setAttribute("aria-haspopup", "dialog");
  const root = h(
    "div",
    { class: "bar settings", part: "settings" },
    dropdown(select),
    noGuess.root,
    menu,
  );
  return { root, select, draw };
}
