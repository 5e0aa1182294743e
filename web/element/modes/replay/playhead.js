const SPEEDS = [1, 2, 4, 8, 0.5];

/** The time on the replayed game's clock. It goes by the real time, so slow frames do not add up. */
export class Playhead {
  speed = SPEEDS[0];
  #ms = 0;
  /** When `#ms` was right; null while it stands still. @type {number | null} */
  #since = null;

  get running() {
    return this.#since !== null;
  }

  get ms() {
    return this.#ms + (this.#since === null ? 0 : (performance.now() - this.#since) * this.speed);
  }

  /** @param {number} ms */
  runFrom(ms) {
    this.#ms = ms;
    this.#since = performance.now();
  }

  stop() {
    this.#since = null;
  }

  nextSpeed() {
    if (this.running) this.runFrom(this.ms);
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }

  /** The real time until it reaches this, or the next whole second if that is sooner. @param {number} ms */
  waitFor(ms) {
    const now = this.ms;
    return (Math.min(ms, 1000 * (Math.floor(now / 1000) + 1)) - now) / this.speed;
  }
}
