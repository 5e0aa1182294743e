import { BOARDS } from "#build";
import { button, dropdown } from "../ui/controls.js";
import { h, setText, show } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";

/** @import { Control, DialogName } from "../modes/mode.js" */

const LEADING_LEVELS = 3;
const OTHER = "other";

/**
 * @typedef {object} SettingsActions
 * @property {import("../ui/voice.js").Voice} voice
 * @property {(level: string) => unknown} chooseLevel
 * @property {(control: Control) => boolean} offers
 * @property {(name: DialogName) => unknown} showDialog
 */

/**
 * The difficulty menu, and the ways to the daily board, to learning, to the player's games and the rest.
 * @param {SettingsActions} actions
 */
export function settingsBar({ chooseLevel, showDialog, offers, voice }) {
  const { label, levelName } = voice;
  const levels = Object.keys(BOARDS.levels).map((value) =>
    h("option", { value }, () => levelName(value)),
  );
  // Names a board that is not in the list, so that choosing "Custom…" again is still a change.
  const other = h("option", { value: OTHER, disabled: true });
  const select = h(
    "select",
    { name: "level", "aria-label": label("bar.level"), onchange: choose },
    ...levels.slice(0, LEADING_LEVELS),
    h("optgroup", { label: label("bar.windows") }, ...levels.slice(LEADING_LEVELS)),
    h("option", { value: "custom" }, label("bar.custom")),
  );
  let shown = "";

  function choose() {
    if (select.value === "custom") {
      select.value = shown;
      showDialog("custom");
    } else chooseLevel(select.value);
  }

  /** @type {(level: string, title?: string | null) => void} */
  function draw(level, title) {
    select.disabled = !offers("level");
    for (const way of ways) show(way, offers(/** @type {Control} */ (way.dataset.action)));
    const name = title ?? (Object.hasOwn(BOARDS.levels, level) ? null : levelName(level));
    if (!name) other.remove();
    else if (!other.isConnected) select.prepend(other);
    setText(other, name ?? "");
    const value = name ? OTHER : level;
    if (value !== shown) select.value = value;
    shown = value;
  }

  const ways = /** @type {const} */ (["daily", "learn", "games", "menu"]).map((name) => {
    const look = name === "menu" ? { icon: ICONS.menu, look: "bare quiet" } : { look: "quiet" };
    const way = button(name, label(`bar.${name}`), () => showDialog(name), look);
    way.setAttribute("aria-haspopup", "dialog");
    return way;
  });
  const root = h(
    "div",
    { class: "bar settings", part: "settings" },
    dropdown(select),
    h("div", { class: "ways" }, ...ways),
  );
  return { root, select, daily: ways[0], draw };
}
