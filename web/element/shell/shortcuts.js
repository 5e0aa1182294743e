import { isPlain, keyOf, playByKeys, typeIntoCells } from "../board/keyboard.js";
import { isTyping } from "../ui/dom.js";

/** @import { CommandName } from "../modes/mode.js" */

/**
 * Keys pressed inside the game. Those that it uses stop there, and the page keeps the rest.
 * @param {HTMLElement} root
 * @param {import("../board/board.js").Board} board
 * @param {HTMLSelectElement} levels
 * @param {import("./screen.js").ScreenActions & {command: (name: CommandName) => unknown}} actions
 */
export function takeKeys(root, board, levels, actions) {
  /** @type {() => Record<string, (() => unknown) | null>} */
  const shortcuts = () => ({
    n: actions.newGame,
    h: () => actions.command("hint"),
    o: () => actions.command("odds"),
    u: () => actions.command("undo"),
    p: () => actions.command("pause"),
    "+": () => board.zoom?.step(1),
    "=": () => board.zoom?.step(1),
    "-": () => board.zoom?.step(-1),
    "?": () => actions.showDialog("keys"),
    escape: actions.escape(),
  });
  typeIntoCells(board.grid, (key) => actions.mode().typing?.(key));
  playByKeys(board);
  levels.addEventListener("keydown", (event) => actions.hasStakes() && openList(levels, event));

  const taken = new Set();
  root.addEventListener("keydown", (event) => {
    const run =
      !event.defaultPrevented && isPlain(event) && !isTyping(event) && shortcuts()[keyOf(event)];
    if (run) event.preventDefault();
    taken[isUsed(event) ? "add" : "delete"](event.code);
    if (taken.has(event.code)) event.stopPropagation();
    if (run && !event.repeat) run();
  });
  for (const type of /** @type {const} */ (["keypress", "keyup"])) {
    root.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation());
  }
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

/**
 * On a closed menu, one stray arrow or letter would choose a level, and so start another game.
 * @param {HTMLSelectElement} select
 * @param {KeyboardEvent} event
 */
function openList(select, event) {
  if (!isPlain(event) || !/^(\S|Arrow.+|Page.+|Home|End)$/.test(event.key)) return;
  try {
    select.showPicker();
    event.preventDefault();
  } catch {
    // Not every browser or frame may open it; the key then acts as usual.
  }
}
