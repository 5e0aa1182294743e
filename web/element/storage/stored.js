import { sentence } from "../ui/words.js";
import { Drawer, parsed } from "./drawer.js";

/** @import { Words } from "../ui/words.js" */

/**
 * One value in localStorage.
 *
 * A value that cannot be read is never overwritten, since a newer release or a person may yet make
 * sense of it. It stays under its key, and this one carries on under `key~1`, then `key~2`.
 */
export class Stored {
  #name;
  #what;
  #notify;
  #drawer;
  passedOver = 0;

  /**
   * @param {string} name the key
   * @param {"game" | "options" | import("../engine/bridge.js").Unreadable["store"]} what
   * @param {import("./drawer.js").Notify} notify
   */
  constructor(name, what, notify) {
    this.#name = name;
    this.#what = what;
    this.#notify = notify;
    this.#drawer = new Drawer(notify);
  }

  get key() {
    return this.passedOver ? `${this.#name}~${this.passedOver}` : this.#name;
  }

  get text() {
    return this.#drawer.get(this.key);
  }

  /** @param {string | null} text null removes it */
  write(text) {
    this.#drawer.set(this.key, text);
  }

  /** Leave the present value as it is, and move on to the next key. @param {Words} cause */
  passOver(cause) {
    this.passedOver += 1;
    // Something under the next key means that the player was told on an earlier visit.
    if (this.text === null)
      this.#notify([...sentence(`notice.unreadable.${this.#what}`), ...cause]);
  }

  /**
   * The first readable value of those that JavaScript itself owns, or null.
   * @param {number} version
   * @param {(value: any) => boolean} isWhole
   */
  read(version, isWhole) {
    for (let text = this.text; text !== null; text = this.text) {
      const value = parsed(text);
      if (value?.version === version && isWhole(value)) return value;
      this.passOver(whyUnreadable(value, version));
    }
    return null;
  }
}

/**
 * @param {any} value
 * @param {number} version the newest that is understood
 */
export function whyUnreadable(value, version) {
  return sentence(value?.version > version ? "notice.newer" : "notice.damaged");
}
