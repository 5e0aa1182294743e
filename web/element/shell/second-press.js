/** Two presses this close in time and place are one double click or double tap. */
const WITHIN_MS = 500;
const WITHIN_PX = 32;

/**
 * A button may go away or open something. The second half of a double press on it would then land
 * on whatever has taken its place, so that half is dropped.
 * @param {HTMLElement} root
 */
export function dropSecondPresses(root) {
  /** @type {{control: Element, at: number, x: number, y: number} | undefined} */
  let first;
  let dropping = false;

  /** @param {Event} event */
  const controlOf = ({ target }) => /** @type {Element} */ (target).closest("button, dialog");

  /** @param {PointerEvent & KeyboardEvent} event */
  function look(event) {
    const { type, timeStamp: at, clientX: x, clientY: y } = event;
    const control = controlOf(event);
    if (type === "pointerdown" || type === "keydown") {
      const again =
        first &&
        (event.key
          ? /^(Enter| )$/.test(event.key) && first.x < 0
          : Math.hypot(x - first.x, y - first.y) < WITHIN_PX);
      dropping = Boolean(first && again && at - first.at < WITHIN_MS && control !== first.control);
      if (dropping && first) first.at = at;
    }
    // A click with no press, as from a screen reader, is never half of anything.
    if (dropping && (type !== "click" || event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === "click")
      first = control ? { control, at, x: event.detail ? x : -Infinity, y } : undefined;
  }
  for (const type of ["pointerdown", "keydown", "mousedown", "click"]) {
    root.addEventListener(type, /** @type {EventListener} */ (look), true);
  }
}
