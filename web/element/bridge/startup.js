import { startPython, watchProgress } from "../../python/startup.js";
import { detailOf } from "./refusal.js";

/** @typedef {{trouble: string, detail: string}} Failure a word for the player's sentence, and the details for the site's owner */

const PROGRESS_STEP = 0.02;

const retries = new EventTarget();

/** One element's wait for the Python that all elements share. */
export class Startup {
  /** @type {"idle" | "loading" | "failed" | "up"} */
  phase = "idle";
  progress = 0;
  /** @type {Failure | null} */
  failure = null;
  #onUp = () => {};
  /** Never rejected: moves made before a failed start are still played after a retry. @type {Promise<void>} */
  up = new Promise((resolve) => {
    this.#onUp = resolve;
  });
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Start, unless that has been tried. */
  wake() {
    if (this.phase === "idle") this.#start();
  }

  /** Try again, in every element of the page that has failed. */
  static retry() {
    retries.dispatchEvent(new Event("retry"));
  }

  /** @param {AbortSignal} signal */
  followRetries(signal) {
    retries.addEventListener("retry", () => this.phase === "failed" && this.#start(), { signal });
  }

  async #start() {
    [this.phase, this.failure] = ["loading", null];
    const starting = startPython(); // first, so that the downloads do not wait for the drawing
    this.#onChange();
    const unwatch = watchProgress((progress) => {
      // Drawing every chunk would take time from the start that it reports on.
      if (Math.abs(progress - this.progress) < PROGRESS_STEP) return;
      this.progress = progress;
      this.#onChange();
    });
    try {
      await starting;
      this.phase = "up";
      this.#onUp();
    } catch (error) {
      this.phase = "failed";
      this.failure = {
        trouble: String(/** @type {Error} */ (error).cause),
        detail: detailOf(error),
      };
    }
    unwatch();
    this.#onChange();
  }
}
