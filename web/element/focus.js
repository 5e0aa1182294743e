import { focusedIn } from "./ui/dom.js";

/** @typedef {{focus(): void}} Board */

/** Where the focus goes when what had it is gone, in order of preference. Last comes the board. */
const FALLBACKS = [
  "dialog:last-of-type button",
  ".cover button",
  '[data-status="visit"] .visit button:not([aria-disabled])',
];

/**
 * Draw, and do not let the focus fall out of the game.
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {() => void} draw
 */
export function keepFocus(root, board, draw) {
  const hadFocus = focusedIn(root);
  draw();
  const focused = focusedIn(root);
  if (!hadFocus || (focused && !focused.closest("[hidden], [inert]"))) return;
  const next = FALLBACKS.map((selector) => root.querySelector(selector)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  else board.focus();
}

/**
 * If the game has the focus, give it to the control with this action, or else to the board.
 * @param {HTMLElement} root
 * @param {Board} board
 * @param {string} [action]
 * @param {boolean} [onlyForKeys]
 */
export function moveFocus(root, board, action, onlyForKeys = false) {
  const focused = focusedIn(root);
  if (!focused || (onlyForKeys && !focused.matches(":focus-visible"))) return;
  const control = root.querySelector(`[data-action="${action}"]`);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  else board.focus();
}
