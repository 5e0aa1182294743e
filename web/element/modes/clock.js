/** Game time. It is measured, not counted, so a late or missed tick costs nothing. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #onSecond;

  /** @param {() => void} onSecond */
  constructor(onSecond) {
    this.#onSecond = onSecond;
  }

  get ms() {
    return Math.floor(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** Stop, and show this time. @param {number} ms */
  stopAt(ms) {
    clearTimeout(this.#timer);
    this.#banked = ms;
    this.#since = null;
  }

  /** @param {boolean} running */
  run(running) {
    if (!running) this.stopAt(this.ms);
    else if (this.#since === null) {
      this.#since = performance.now();
      this.#awaitSecond();
    }
  }

  #awaitSecond() {
    const tick = () => {
      this.#awaitSecond();
      this.#onSecond();
    };
    this.#timer = window.setTimeout(tick, 1000 - (this.ms % 1000));
  }
}
