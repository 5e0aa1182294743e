const PHONE_PX = 500;
const LEAST_CELL_PX = 22;

/** What of the layout depends on the window's shape in a way that CSS cannot follow. */
export class Layout {
  /** Measured only when the window changes, since measuring makes the browser lay out. */
  #portraitWidth = Infinity;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** There the flag button is under the thumb. */
  get isPhone() {
    return this.#portraitWidth < PHONE_PX;
  }

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  attach(root, signal) {
    const measure = () => {
      const before = this.#portraitWidth;
      this.#portraitWidth = innerHeight > innerWidth ? root.clientWidth || innerWidth : Infinity;
      return this.#portraitWidth !== before;
    };
    window.addEventListener("resize", () => measure() && this.#onChange(), { signal });
    measure();
  }

  /**
   * Give the style sheet the board's shape on the screen.
   * @param {HTMLElement} root
   * @param {{rows: string[]}} scene
   * @returns {boolean} whether the board is turned, as a wide one is on an upright screen
   */
  arrange(root, { rows }) {
    const [width, height] = [rows[0].length, rows.length];
    const isTurned = width > height && width * LEAST_CELL_PX > this.#portraitWidth;
    root.style.setProperty("--columns", String(isTurned ? height : width));
    root.style.setProperty("--rows", String(isTurned ? width : height));
    return isTurned;
  }
}
