import { sentence } from "../i18n/words.js";

/** @typedef {(notice: import("../i18n/words.js").Words) => void} Notify */

/** A window hears of every write but its own, so the elements of one page tell each other. */
const writes = new EventTarget();

/**
 * @param {() => void} listener told of each change, by any tab or element
 * @param {AbortSignal} signal
 */
export function watchStorage(listener, signal) {
  window.addEventListener("storage", listener, { signal });
  writes.addEventListener("write", listener, { signal });
}

export function tellOtherElements() {
  writes.dispatchEvent(new Event("write"));
}

/** localStorage, with memory in its place while it is blocked or full. */
export class LocalStore {
  /** Oldest first, so that no value is stored before one that it refers to. @type {Map<string, string | null>} */
  #unsaved = new Map();
  #warned = false;
  #notify;

  /** @param {Notify} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /** @param {string} key */
  get(key) {
    const unsaved = this.#unsaved.get(key);
    return unsaved !== undefined ? unsaved : (this.#try(() => localStorage.getItem(key)) ?? null);
  }

  /** Whether anything is in memory only. */
  get isBehind() {
    return [...this.#unsaved.values()].some((text) => text !== null);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = this.#try(() => Object.keys(localStorage)) ?? [];
    const all = new Set([...stored, ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null);
  }

  /** A value's key and those with `~1`, `~2` and so on, as far as they exist. @param {string} name */
  keysOfValue(name) {
    return this.keys(name).filter((key) => /^(~\d+)?$/.test(key.slice(name.length)));
  }

  /**
   * @param {string} key
   * @param {string | null} text null removes it
   */
  set(key, text) {
    this.#unsaved.delete(key);
    this.#unsaved.set(key, text);
    this.#try(() => {
      // A removal makes room, so it must not wait behind what does not fit.
      if (text === null) {
        localStorage.removeItem(key);
        this.#unsaved.delete(key);
      }
      for (const [name, value] of this.#unsaved) {
        if (value !== null) localStorage.setItem(name, value);
        this.#unsaved.delete(name);
      }
    });
  }

  /**
   * @template T
   * @param {() => T} use
   */
  #try(use) {
    try {
      return use();
    } catch {
      if (!this.#warned) this.#notify(sentence("notice.not-kept"));
      this.#warned = true;
      return undefined;
    }
  }
}

/**
 * @param {string | null} text
 * @returns {any} null if it is not JSON
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
