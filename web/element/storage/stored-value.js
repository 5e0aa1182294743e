import { sentence } from "../i18n/words.js";
import { LocalStore, parsed } from "./local-store.js";

/** @import { Words } from "../i18n/words.js" */

/**
 * One value in localStorage.
 *
 * A value that cannot be read is never overwritten, since a newer release or a person may yet make
 * sense of it. It stays under its key, and this one carries on under `key~1`, then `key~2`.
 */
export class StoredValue {
  #name;
  #what;
  #notify;
  #store;
  passedOver = 0;

  /**
   * @param {string} name the key
   * @param {"game" | "options" | "best" | "statistics"} what
   * @param {import("./local-store.js").Notify} notify
   */
  constructor(name, what, notify) {
    this.#name = name;
    this.#what = what;
    this.#notify = notify;
    this.#store = new LocalStore(notify);
  }

  get key() {
    return this.passedOver ? `${this.#name}~${this.passedOver}` : this.#name;
  }

  get text() {
    return this.#store.get(this.key);
  }

  /** @param {string | null} text null removes it */
  write(text) {
    this.#store.set(this.key, text);
  }

  /** Leave the present value as it is, and move on to the next key. @param {Words} cause */
  passOver(cause) {
    this.passedOver += 1;
    // Something under the next key means that the player was told on an earlier visit.
    if (this.text === null)
      this.#notify([...sentence(`notice.unreadable.${this.#what}`), ...cause]);
  }

  /**
   * The first readable value, or null.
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

  /**
   * Every readable value.
   * @param {number} version
   * @param {(value: any) => boolean} isWhole
   */
  readAll(version, isWhole) {
    const values = this.#store.keysOfValue(this.#name).map((key) => parsed(this.#store.get(key)));
    return values.filter((value) => value?.version === version && isWhole(value));
  }

  /** Even those that cannot be read. */
  erase() {
    for (const key of this.#store.keysOfValue(this.#name)) this.#store.set(key, null);
    this.passedOver = 0;
  }
}

/**
 * @param {any} value
 * @param {number} version the newest that is understood
 */
export function whyUnreadable(value, version) {
  return sentence(value?.version > version ? "notice.newer" : "notice.damaged");
}
