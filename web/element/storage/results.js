import { parsed } from "./drawer.js";
import { Stored } from "./stored.js";

/** Where the player's results are kept. `standing.js` has Python work them out. */
export class Results {
  /** The statistics as Python last gave them. @type {import("../engine/bridge.js").Category[]} */
  table = [];

  /**
   * @param {string} storageKey
   * @param {import("./drawer.js").Notify} notify
   */
  constructor(storageKey, notify) {
    /** @param {import("../engine/bridge.js").Unreadable["store"]} name */
    const stored = (name) => new Stored(`${storageKey}:${name}`, name, notify);
    this.storageKey = storageKey;
    this.stored = {
      best: stored("best"),
      statistics: stored("statistics"),
      learning: stored("learning"),
      dailies: stored("dailies"),
    };
  }

  /** Read afresh, so that it is right before Python is up and after a win in another tab. */
  get best() {
    const { version, best } = parsed(this.stored.best.text) ?? {};
    return version === 1 && Number.isSafeInteger(best) ? Number(best) : 0;
  }
}
