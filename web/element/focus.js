import { focusedIn } from "./ui/dom.js";

/** Where the focus goes when what had it is gone, in order of preference. Last comes the board. */
const FALLBACKS = [
  "dialog:last-of-type button",
  ".cover button",
  '[data-status="visit"] .visit button:not([aria-disabled])',
];

/** Moves the focus within the game, and never takes it from the page around. */
export class Focus {
  /**
   * `:focus-visible` cannot tell: in Firefox, a key does not turn it on for what was clicked.
   * @type {"key" | "pointer" | null}
   */
  #lastPress = null;
  #root;
  #board;

  /**
   * @param {HTMLElement} root
   * @param {{focus(options: FocusOptions): void}} board
   */
  constructor(root, board) {
    this.#root = root;
    this.#board = board;
    const onPointerDown = () => {
      this.#lastPress = "pointer";
    };
    // A Ctrl key that is held for a click repeats.
    const onKeyDown = (/** @type {KeyboardEvent} */ { repeat }) => {
      if (!repeat) this.#lastPress = "key";
    };
    root.addEventListener("pointerdown", onPointerDown, true);
    root.addEventListener("keydown", onKeyDown, true);
  }

  /** Draw, and do not let the focus fall out of the game. @param {() => void} draw */
  keepDuring(draw) {
    const hadFocus = focusedIn(this.#root);
    draw();
    const focused = focusedIn(this.#root);
    if (!hadFocus || (focused && !focused.closest("[hidden], [inert]"))) return;
    this.#giveTo(FALLBACKS.map((selector) => this.#root.querySelector(selector)).find(Boolean));
  }

  /** @type {import("./modes/mode.js").Page["focus"]} */
  move(action, onlyForKeys = false) {
    if (!focusedIn(this.#root) || (onlyForKeys && this.#lastPress === "pointer")) return;
    this.#giveTo(this.#root.querySelector(`[data-action="${action}"]`));
  }

  /** @param {Element | null | undefined} control */
  #giveTo(control) {
    const options = { preventScroll: true, focusVisible: this.#lastPress === "key" || undefined };
    (control instanceof HTMLElement ? control : this.#board).focus(options);
  }
}
