import { isPlain } from "../board/keyboard.js";
import { isTyping } from "../ui/dom.js";

/**
 * For keys pressed inside the game only: the rest of the page keeps its own.
 * @param {KeyboardEvent} event
 * @param {Record<string, (() => unknown) | null>} shortcuts by key, in lower case
 */
export function runShortcut(event, shortcuts) {
  const key = event.key.toLowerCase();
  const run = Object.hasOwn(shortcuts, key) && shortcuts[key];
  if (!run || !isPlain(event) || isTyping(event)) return;
  event.preventDefault();
  if (!event.repeat) run();
}
