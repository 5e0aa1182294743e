import { BOARDS } from "#build";
import { isPlain } from "../board/keyboard.js";
import { button, dropdown, toggle } from "../controls.js";
import { showCustom } from "../dialogs/custom.js";
import { showMenu } from "../dialogs/menu.js";
import { h, setText } from "../dom.js";
import { BAR, LEVELS, NOTICES } from "../text.js";

/** @import { App } from "../app.js" */

const LEADING_LEVELS = 3;
const OTHER = "other";

/**
 * The difficulty menu, the no-guess switch and the way to everything else.
 * @param {App} app
 */
export function settingsBar(app) {
  const levels = Object.keys(BOARDS.levels).map((value) => h("option", { value }, LEVELS[value]));
  // Names a board that is not in the list, so that choosing "Custom…" again is still a change.
  const other = h("option", { value: OTHER, disabled: true });
  const select = h(
    "select",
    { name: "level", "aria-label": BAR.level, onchange: choose, onkeydown: openList },
    ...levels.slice(0, LEADING_LEVELS),
    h("optgroup", { label: BAR.windows }, ...levels.slice(LEADING_LEVELS)),
    h("option", { value: "custom" }, BAR.custom),
  );
  const noGuess = toggle("no-guess", BAR.noGuess, chooseNoGuess);
  let shown = "";

  function choose() {
    const level = select.value;
    if (level === "custom") {
      select.value = shown;
      showCustom(app);
    } else {
      app.choose({ level });
      app.newGame();
    }
  }

  /** @param {boolean} on */
  function chooseNoGuess(on) {
    app.choose({ noGuess: on });
    if (wouldLose()) app.notices.add(NOTICES.nextGame);
    else app.newGame();
  }

  function wouldLose() {
    const { untouched, result } = app.session.view;
    return app.visit?.label || app.moves.waiting.length || !(untouched || result);
  }

  /** On a closed menu, one stray arrow or letter would choose, and so end the game. @param {KeyboardEvent} event */
  function openList(event) {
    if (!wouldLose() || !isPlain(event) || !/^(\w|Arrow.+|Page.+|Home|End)$/.test(event.key))
      return;
    try {
      select.showPicker();
      event.preventDefault();
    } catch {
      // Not every browser or frame may open it; the key then acts as usual.
    }
  }

  function draw() {
    const { level, origin } = app.session.view;
    const name = app.visit?.label ?? LEVELS[origin] ?? (level === "custom" ? LEVELS.custom : null);
    if (!name) other.remove();
    else if (!other.isConnected) select.prepend(other);
    setText(other, name ?? "");
    const value = name ? OTHER : level;
    if (value !== shown) select.value = value;
    shown = value;
    noGuess.input.checked = app.options.now.noGuess;
  }

  const menu = button("menu", BAR.menu, () => showMenu(app), { icon: "menu", look: "bare quiet" });
  menu.setAttribute("aria-haspopup", "dialog");
  const root = h(
    "div",
    { class: "bar settings", part: "settings" },
    dropdown(select),
    noGuess.root,
    menu,
  );
  return { root, draw };
}
