import { today } from "../ui/dates.js";
import { parsed } from "./local-store.js";

const VERSION = 1;

/** The request that brings back the mode which a tab was showing, for after a reload. */
export class LastVisit {
  #key;
  /** @type {string | undefined} */
  #kept;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {{op: any, fields: any, player?: string | null} | null} */
  read() {
    try {
      this.#kept = sessionStorage.getItem(this.#key) ?? undefined;
    } catch {
      // Then a reload shows the game.
    }
    const { version, request } = parsed(this.#kept ?? null) ?? {};
    return version === VERSION && (request?.onlyOn ?? today()) === today() ? request : null;
  }

  /** @param {object | undefined} request */
  keep(request) {
    const text = request && JSON.stringify({ version: VERSION, request });
    if (text === this.#kept) return;
    this.#kept = text;
    try {
      if (text) sessionStorage.setItem(this.#key, text);
      else sessionStorage.removeItem(this.#key);
    } catch {
      // Likewise.
    }
  }
}
