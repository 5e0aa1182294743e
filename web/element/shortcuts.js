import { isPlain, keyOf } from "./board/keyboard.js";
import { isTyping } from "./ui/dom.js";

/** @type {Record<string, import("./modes/mode.js").CommandName | undefined>} */
const COMMAND_KEYS = { n: "newGame", f2: "newGame", h: "hint", o: "odds", u: "undo", p: "pause" };

/**
 * Keys pressed inside the game. Those that it uses stop there, and the page keeps the rest.
 * @param {import("./app.js").App} app
 */
export function takeShortcuts(app) {
  const taken = new Set();
  app.root.addEventListener("keydown", (event) => {
    const isFree = !event.defaultPrevented && isPlain(event) && !isTyping(event);
    const run = isFree && shortcutFor(keyOf(event), app);
    if (run) event.preventDefault();
    taken[isUsed(event) ? "add" : "delete"](event.code);
    if (taken.has(event.code)) event.stopPropagation();
    if (run && !event.repeat) run();
  });
  for (const type of /** @type {const} */ (["keypress", "keyup"])) {
    app.root.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation());
  }
}

/** @type {(key: string, app: import("./app.js").App) => (() => unknown) | null} */
function shortcutFor(key, app) {
  const name = COMMAND_KEYS[key];
  const command = name && app.mode.ctrl.commands?.[name];
  if (name) return () => command?.enabled && command.run();
  if (["+", "=", "-"].includes(key)) return () => app.board.zoomByKey(key === "-" ? -1 : 1);
  if (key === "?") return () => app.dialogs.show("keys");
  return key === "escape" ? (app.mode.ctrl.commands?.escape?.run ?? app.leave) : null;
}

/**
 * The page cannot see into the game, so it would take typing in a field for a shortcut of its own.
 * @param {KeyboardEvent} event
 */
function isUsed(event) {
  const onSlider = /** @type {Element} */ (event.target).matches("[type=range]");
  const works = onSlider ? /^(Arrow|Page|Home|End)/ : /^(Enter| )$/;
  return event.defaultPrevented || (isPlain(event) && (isTyping(event) || works.test(event.key)));
}
