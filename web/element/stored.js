import { NOTICES } from "./text.js";

/** A write reaches the other tabs' copies of localStorage a moment late. */
const SPREAD_MS = 100;

/**
 * One value in localStorage.
 *
 * A value that cannot be read is never overwritten, since a newer release or a person may yet make
 * sense of it. It stays under its key, and this one carries on under `key~1`, then `key~2`.
 * Where storage is blocked or full, the value lives in memory.
 */
export class Stored {
  #name;
  #what;
  #notify;
  #slot = 0;
  /** @type {string | null | undefined} */
  #unsaved;
  /** @type {string | null} */
  #written = null;

  /**
   * @param {string} name the key
   * @param {string} what its name in a notice
   * @param {(notice: string) => void} notify
   */
  constructor(name, what, notify) {
    this.#name = name;
    this.#what = what;
    this.#notify = notify;
  }

  get key() {
    return this.#slot ? `${this.#name}~${this.#slot}` : this.#name;
  }

  get text() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    try {
      return localStorage.getItem(this.key);
    } catch {
      this.#keepInMemory(null);
      return null;
    }
  }

  /** @param {string | null} text null removes it */
  write(text) {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      this.#unsaved = undefined;
    } catch {
      this.#keepInMemory(text);
    }
    this.#written = text;
  }

  /** @param {string | null} text */
  #keepInMemory(text) {
    if (this.#unsaved === undefined) this.#notify(NOTICES.notKept);
    this.#unsaved = text;
  }

  /** Leave the present value as it is, and move on to the next key. @param {string} cause */
  passOver(cause) {
    this.#slot += 1;
    this.#unsaved = undefined;
    // Something under the next key means that the player was told on an earlier visit.
    if (this.text === null) this.#notify(NOTICES.passedOver(this.#what, cause));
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
      this.passOver(value?.version > version ? NOTICES.newer : NOTICES.damaged);
    }
    return null;
  }

  /**
   * Run a task that reads the value and then writes it, while other tabs wait their turn.
   * @template T
   * @param {() => Promise<T>} task
   */
  async inTurn(task) {
    const release = await lock(this.#name);
    try {
      return await task();
    } finally {
      setTimeout(release, SPREAD_MS);
    }
  }

  /** Whether another tab, or anything else, has changed the value since the last `write`. */
  get changedElsewhere() {
    return this.text !== this.#written;
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Plain http and sandboxed frames have no locks, and a frozen tab may keep one: then go without.
 * @param {string} name
 * @returns {Promise<() => void>} releases it
 */
function lock(name) {
  return new Promise((resolve) => {
    const without = () => resolve(() => {});
    /** @type {() => Promise<void>} */
    const hold = () => new Promise((release) => resolve(release));
    if (!navigator.locks) return without();
    navigator.locks.request(name, { signal: AbortSignal.timeout(2000) }, hold).catch(without);
  });
}
