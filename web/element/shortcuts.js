import { isPlain } from "./board/keyboard.js";
import { showKeys } from "./dialogs/help.js";
import { isTyping } from "./dom.js";

/** @import { App } from "./app.js" */

/** @type {Record<string, (app: App) => unknown>} */
const SHORTCUTS = {
  n: (app) => app.newGame(),
  h: (app) => app.coach.nextHint(),
  o: (app) => app.coach.toggleOdds(),
  u: (app) => app.moves.undo(),
  p: (app) => app.togglePause(),
  "+": (app) => app.screen.board.zoom.step(1),
  "=": (app) => app.screen.board.zoom.step(1),
  "-": (app) => app.screen.board.zoom.step(-1),
  "?": (app) => showKeys(app),
};

/**
 * For keys pressed inside the game only: the rest of the page keeps its own.
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function runShortcut(app, event) {
  const key = event.key.toLowerCase();
  if (key === "escape" && app.visit && !isTyping(event)) app.setVisit(null);
  if (!Object.hasOwn(SHORTCUTS, key) || !isPlain(event) || isTyping(event)) return;
  event.preventDefault();
  if (!event.repeat) SHORTCUTS[key](app);
}
