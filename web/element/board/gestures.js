/** Turns pointer events into gestures on cells. It knows nothing of the DOM or of the rules. */

/** @import { Gesture } from "./scene.js" */

/** A finger that travels further than this is scrolling. */
const SLOP_PX = 10;
/** Browsers follow a press with `click` or `contextmenu` within this time. */
const ECHO_MS = 700;

/** A board that has scrolled twice in this time is gliding. */
const GLIDE_MS = 120;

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
 * @property {boolean} both whether both buttons are down just now
 * @property {number} x
 * @property {number} y
 * @property {boolean} spent it has acted, or been called off, and only waits for its release
 */

/**
 * @typedef {object} Listener
 * @property {(event: Event) => number | null} cellAt
 * @property {(cell: number) => boolean} isCovered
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
  /** A finger that has lifted. It is a tap only if the browser follows it with a click. @type {Press | null} */
  #lifted = null;
  #scrolledAt = [-Infinity, -Infinity];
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
    else if (!press && event.button >= 0 && holdsBoth(event)) this.#down(event);
    else if (press?.id !== event.pointerId) return;
    else if (event.type === "pointermove") this.#move(press, event);
    else this.#end(press, event);
  }

  /** A press or a scroll anywhere on the page. @param {Event} event */
  handlePageEvent = (event) => {
    if (event.type === "scroll") this.#scrolledAt = [this.#scrolledAt[1], event.timeStamp];
    else if (this.#press?.touch) this.cancel(); // a second finger: a pinch
  };

  /** Call off the press under way, as when the board changes beneath it. */
  cancel() {
    clearTimeout(this.#hold);
    if (this.#press) this.#press.spent = true;
    this.#listener.onPress(null);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.cancel();
    this.#lifted = null;
    const touch = event.pointerType !== "mouse" && event.button === 0;
    if (event.button > 2) return;
    // Or the middle button would start to scroll.
    if (event.button === 1) event.preventDefault();
    const both = holdsBoth(event);
    const gesture = both
      ? "both"
      : /** @type {const} */ (["primary", "both", "secondary"])[event.button];
    const cell = this.#listener.cellAt(event);
    const { pointerId: id, clientX: x, clientY: y } = event;
    // A second finger is part of a pinch, and a finger on a gliding board only stops it.
    const spent = touch && (!event.isPrimary || event.timeStamp - this.#scrolledAt[0] < GLIDE_MS);
    const press = { id, cell, gesture, touch, both, x, y, spent };
    this.#press = press;
    if (spent) return;
    // A Mac treats Ctrl+click as a right click, and may never report its release. And a flag goes
    // on as the button goes down, so that a fast hand can slide on to the number and clear around.
    if (
      event.ctrlKey ||
      (gesture === "secondary" && cell !== null && this.#listener.isCovered(cell))
    ) {
      return this.#act(press, "secondary");
    }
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
    if (press.touch) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP_PX) this.cancel();
      return;
    }
    const both = holdsBoth(event);
    // Each time both buttons are down again is a new gesture, even if one never came up.
    if (both && !press.both) Object.assign(press, { gesture: "both", spent: false });
    press.both = both;
    if (press.spent) return;
    if (press.gesture !== "secondary") press.cell = this.#listener.cellAt(event);
    if (press.gesture === "both" && !both) this.#act(press, "both");
    else this.#listener.onPress(press);
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #end(press, event) {
    const released = event.type === "pointerup";
    if (released && press.touch && !press.spent) this.#lifted = { ...press };
    if (released && !press.touch) this.#act(press, press.gesture);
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
    else if (this.#lifted) this.#act(this.#lifted, "primary");
    this.#lifted = null;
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

/** @param {PointerEvent} event */
function holdsBoth({ buttons }) {
  return Boolean(buttons & MIDDLE || (buttons & LEFT && buttons & RIGHT));
}
