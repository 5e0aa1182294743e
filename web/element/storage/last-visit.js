import { parsed } from "./local-store.js";

const VERSION = 1;

/** The request that brings back the mode which a tab was showing, for after a reload. */
export class LastVisit {
  #key;
  /** @type {object | undefined} */
  #kept;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {{op: any, fields: any} | null} */
  read() {
    try {
      const stored = parsed(sessionStorage.getItem(this.#key));
      this.#kept = stored?.version === VERSION ? stored.request : undefined;
    } catch {
      // Then a reload shows the game.
    }
    return /** @type {any} */ (this.#kept) ?? null;
  }

  /** @param {object | undefined} request */
  keep(request) {
    if (request === this.#kept) return;
    this.#kept = request;
    try {
      if (request) sessionStorage.setItem(this.#key, JSON.stringify({ version: VERSION, request }));
      else sessionStorage.removeItem(this.#key);
    } catch {
      // Likewise.
    }
  }
}
