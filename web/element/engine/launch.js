import { SITE_URL } from "#build";
import { DOWNLOAD_SHARE, keepSnapshot, startPython, watchProgress } from "../../python/startup.js";
import { detailOf, Refusal } from "./refusal.js";

const PROGRESS_STEP = 0.02;

const retries = new EventTarget();

/** One element's wait for the Python that all elements share. */
export class Launch {
  /** @type {"idle" | "loading" | "failed" | "up"} */
  phase = "idle";
  progress = 0;
  /** Why it failed: a word for the player's sentence, and the details for the site's owner. */
  failure = { trouble: "", detail: "" };
  #onUp = () => {};
  /** Never rejected: moves made before a failed start are still played after a retry. @type {Promise<void>} */
  up = new Promise((resolve) => {
    this.#onUp = resolve;
  });
  #onChange;
  #loadRest;

  /**
   * @param {() => void} onChange
   * @param {() => Promise<unknown>} loadRest the part of the page that is of no use without Python
   */
  constructor(onChange, loadRest) {
    this.#onChange = onChange;
    this.#loadRest = loadRest;
  }

  /** Start, unless that has been tried. */
  wake() {
    if (this.phase === "idle") this.#start();
  }

  /** An embedded game stores the large snapshot only for someone who has finished a game. */
  onGameEnd() {
    keepSnapshot();
  }

  /** Try again, in every element of the page that has failed. */
  static async retry() {
    // An import cannot be told to skip the cache, which may hold the failure.
    const fetched = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntriesByType("resource")
    );
    const failed = fetched.filter(
      ({ name, responseStatus }) =>
        responseStatus >= 400 && name.startsWith(SITE_URL) && name.endsWith(".js"),
    );
    await Promise.allSettled(failed.map(({ name }) => fetch(name, { cache: "reload" })));
    retries.dispatchEvent(new Event("retry"));
  }

  /** @param {AbortSignal} signal */
  followRetries(signal) {
    retries.addEventListener("retry", () => this.phase === "failed" && this.#start(), { signal });
  }

  async #start() {
    this.phase = "loading";
    this.#onChange();
    const unwatch = watchProgress((progress) => {
      // The network is idle while Python boots. The second call, below, reports a failure.
      if (progress >= DOWNLOAD_SHARE) this.#loadRest().catch(() => {});
      // Drawing every chunk would take time from the start that it reports on.
      if (Math.abs(progress - this.progress) < PROGRESS_STEP) return;
      this.progress = progress;
      this.#onChange();
    });
    try {
      await startPython();
      await this.#loadRest();
      this.phase = "up";
      this.#onUp();
    } catch (error) {
      this.phase = "failed";
      const trouble =
        error instanceof Refusal ? "offline" : String(/** @type {Error} */ (error).cause);
      this.failure = { trouble, detail: detailOf(error) };
    }
    unwatch();
    this.#onChange();
  }
}
