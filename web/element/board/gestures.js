/** Turns pointer events into gestures on cells. It knows nothing of the DOM or of the rules. */

/** @import { Gesture } from "./scene.js" */

/** A finger that travels further than this is scrolling. */
const SLOP_PX = 10;
/** Browsers follow a press with `click` or `contextmenu` within this time. */
const ECHO_MS = 700;

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

export const GESTURE_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "pointerleave",
  "contextmenu",
  "click",
];

/**
 * @typedef {object} Press
 * @property {number} id the pointer's
 * @property {number | null} cell
 * @property {Gesture} gesture what a release would mean
 * @property {boolean} touch
 * @property {number} x
 * @property {number} y
 * @property {boolean} spent it has acted, or been called off, and only waits for its release
 */

/**
 * @typedef {object} Listener
 * @property {(event: Event) => number | null} cellAt
 * @property {() => number} holdMs
 * @property {(press: Press | null) => void} onPress null if it ends without a gesture
 * @property {(gesture: Gesture, cell: number, touch: boolean) => void} onGesture
 */

export class Gestures {
  /** @type {Press | null} */
  #press = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #hold;
  #echoUntil = -1;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {PointerEvent} event */
  handleEvent(event) {
    const press = this.#press;
    if (event.type === "pointerdown") this.#down(event);
    else if (event.type === "contextmenu") this.#contextMenu(event);
    else if (event.type === "click") this.#click(event);
    else if (press?.id !== event.pointerId) return;
    else if (event.type === "pointermove") this.#move(press, event);
    else this.#end(press, event);
  }

  /** Call off the press under way, as when the board changes beneath it. */
  cancel() {
    clearTimeout(this.#hold);
    if (this.#press) this.#press.spent = true;
    this.#listener.onPress(null);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const secondFinger = this.#press?.touch && !event.isPrimary;
    this.cancel();
    if (secondFinger || event.button > 2) return;
    // Or the middle button would start to scroll, or paste.
    if (event.button === 1) event.preventDefault();
    const touch = event.pointerType !== "mouse" && event.button === 0;
    const gesture = /** @type {const} */ (["primary", "both", "secondary"])[event.button];
    const cell = this.#listener.cellAt(event);
    const { pointerId: id, clientX: x, clientY: y } = event;
    const press = { id, cell, gesture, touch, x, y, spent: false };
    this.#press = press;
    // A Mac treats Ctrl+click as a right click, and may never report its release.
    if (event.ctrlKey) return this.#act(press, "secondary");
    if (touch)
      this.#hold = setTimeout(() => this.#act(press, "secondary"), this.#listener.holdMs());
    this.#listener.onPress(press);
  }

  /**
   * A second mouse button going down or up arrives as a move.
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #move(press, event) {
    if (press.spent) return;
    if (press.touch) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP_PX) this.cancel();
      return;
    }
    const both = Boolean(event.buttons & MIDDLE || (event.buttons & LEFT && event.buttons & RIGHT));
    if (both) press.gesture = "both";
    // A flag stays where it was aimed, though a fast hand moves on before the release.
    if (press.gesture !== "secondary") press.cell = this.#listener.cellAt(event);
    if (press.gesture === "both" && !both) this.#act(press, "both");
    else this.#listener.onPress(press);
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #end(press, event) {
    if (event.type === "pointerup") this.#act(press, press.gesture);
    else this.cancel();
    this.#press = null;
    this.#echoUntil = event.timeStamp + ECHO_MS;
  }

  /** Android's long press, or the menu key. For a mouse it only repeats the press. @param {Event} event */
  #contextMenu(event) {
    event.preventDefault();
    if (this.#press?.touch) this.#act(this.#press, "secondary");
    else if (!this.#press && event.timeStamp > this.#echoUntil) this.#alone(event, "secondary");
    this.#echoUntil = event.timeStamp + ECHO_MS;
  }

  /** A click with no press before it comes from a screen reader or voice control. @param {Event} event */
  #click(event) {
    if (!this.#press && event.timeStamp > this.#echoUntil) this.#alone(event, "primary");
    this.#echoUntil = -1;
  }

  /**
   * @param {Event} event
   * @param {Gesture} gesture
   */
  #alone(event, gesture) {
    const cell = this.#listener.cellAt(event);
    if (cell !== null) this.#listener.onGesture(gesture, cell, false);
  }

  /**
   * @param {Press} press
   * @param {Gesture} gesture
   */
  #act(press, gesture) {
    if (press.spent || press.cell === null) return this.cancel();
    clearTimeout(this.#hold);
    press.spent = true;
    this.#listener.onGesture(gesture, press.cell, press.touch);
  }
}
