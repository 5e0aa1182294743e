/** Two presses this close in time and place are one double click or double tap. */
const WITHIN_MS = 500;
const WITHIN_PX = 32;

/** @param {unknown} element */
const controlAt = (element) => element instanceof Element && element.closest("button, dialog");

/**
 * A button may go away or open something. The second half of a double press on it would then land
 * on whatever has taken its place, so that half is dropped.
 * @param {HTMLElement} root
 */
export function dropSecondPresses(root) {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @type {unknown} */
  let control;
  let dropping = false;

  /** @param {PointerEvent & KeyboardEvent} event */
  function isSecond({ timeStamp, key, target, clientX, clientY }) {
    if (!first || !control || timeStamp - first.timeStamp > WITHIN_MS) return false;
    // A click made by a key has a `detail` of 0, and no position.
    if (key) return !first.detail && /^(Enter| )$/.test(key) && controlAt(target) !== control;
    const { clientX: x, clientY: y } = first;
    const there = /** @type {ShadowRoot} */ (root.getRootNode()).elementFromPoint(x, y);
    const isNear = Math.hypot(clientX - x, clientY - y) < WITHIN_PX;
    return isNear && controlAt(there) !== control;
  }

  /** @param {PointerEvent & KeyboardEvent} event */
  function look(event) {
    const isClick = event.type === "click";
    if (/(pointer|key)down/.test(event.type)) dropping = isSecond(event);
    // A screen reader clicks with no press before it, so that is never a double press.
    if (dropping && (!isClick || event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isClick) [first, control] = [event, controlAt(event.target)];
  }
  for (const type of ["pointerdown", "keydown", "mousedown", "click"]) {
    root.addEventListener(type, /** @type {EventListener} */ (look), true);
  }
}
