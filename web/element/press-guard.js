/** Two presses this close in time and place are one double click or double tap. */
const WITHIN_MS = 500;
const WITHIN_PX = 32;

/** The board, and whatever else is no control, is null. @param {unknown} element */
const controlAt = (element) =>
  element instanceof Element ? element.closest("button, select, label, dialog") : null;

/**
 * A press acts only on what was there when it was aimed. So this drops a click on a control that
 * came under a finger which was down already, and the second half of a double press whose first
 * half has put something else in its place.
 * @param {HTMLElement} root
 */
export function guardPresses(root) {
  /** The latest press that was let through. @type {{event: MouseEvent, control: Element | null} | undefined} */
  let first;
  /** @type {Element | null} */
  let aimedAt = null;
  let isDropped = false;

  /** @param {PointerEvent & KeyboardEvent} event */
  function isSecond({ timeStamp, key, target, clientX, clientY }) {
    if (!first || timeStamp - first.event.timeStamp > WITHIN_MS) return false;
    const { clientX: x, clientY: y, type, detail } = first.event;
    // A click made by a key has a `detail` of 0, and no position.
    const wasKey = type === "click" && !detail;
    if (key) return wasKey && /^(Enter| )$/.test(key) && controlAt(target) !== first.control;
    const isNear = Math.hypot(clientX - x, clientY - y) < WITHIN_PX;
    const shadow = /** @type {ShadowRoot} */ (root.getRootNode());
    return isNear && controlAt(shadow.elementFromPoint(x, y)) !== first.control;
  }

  /** @param {PointerEvent & KeyboardEvent} event */
  function look(event) {
    const { type, detail, target } = event;
    if (type === "pointerdown" || type === "keydown") isDropped = isSecond(event);
    if (type === "pointerdown") aimedAt = controlAt(target);
    // A screen reader clicks with no press before it, and a `detail` of 0.
    const isReal = type !== "click" || detail > 0;
    const hasMoved = type === "click" && ![aimedAt, null].includes(controlAt(target));
    if (isReal && (isDropped || hasMoved)) {
      event.preventDefault();
      if (type !== "pointerup") event.stopPropagation();
    } else if (type === "pointerup") first = { event, control: aimedAt };
    else if (type === "click" && !isReal && controlAt(target))
      first = { event, control: controlAt(target) };
  }
  for (const type of ["pointerdown", "pointerup", "keydown", "mousedown", "click"]) {
    root.addEventListener(type, /** @type {EventListener} */ (look), true);
  }
}
