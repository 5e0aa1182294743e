import { parsed } from "./drawer.js";
import { Stored } from "./stored.js";

/** Where the best score and the statistics are kept. `standing.js` has Python work them out. */
export class Results {
  /**
   * @param {string} storageKey
   * @param {import("./drawer.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.stored = {
      best: new Stored(`${storageKey}:best`, "best", notify),
      statistics: new Stored(`${storageKey}:statistics`, "statistics", notify),
    };
  }

  /** Read afresh, so that it is right before Python is up and after a win in another tab. */
  get best() {
    const { version, best } = parsed(this.stored.best.text) ?? {};
    return version === 1 && Number.isSafeInteger(best) ? Number(best) : 0;
  }
}
