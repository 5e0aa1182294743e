import { LocalStore, parsed } from "../element/storage/local-store.js";

const PREFIX = "minesweeper-bots:draft@";
const VERSION = 1;

export const MOST_CHARS = 100_000;

/** @typedef {{id: string, name: string, source: string, savedAt: number}} Draft */

/** The reader's own bots. Each has a key to itself, so that two tabs never write over each other's. */
export class Drafts {
  #store = new LocalStore(() => {});

  /** Whether the browser has refused to store one. */
  get areUnsaved() {
    return this.#store.isBehind;
  }

  /** One that cannot be read stays where it is. @returns {Draft[]} the latest first */
  get all() {
    const ids = this.#store.keys(PREFIX).map((key) => key.slice(PREFIX.length));
    return ids.flatMap((id) => this.find(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @type {(id: string) => Draft | null} */
  find(id) {
    const { version, name, source, savedAt } = parsed(this.#store.get(PREFIX + id)) ?? {};
    const isWhole = version === VERSION && typeof name === "string" && typeof source === "string";
    return isWhole ? { id, name, source, savedAt: Number(savedAt) || 0 } : null;
  }

  /** @type {(name: string, source: string) => Draft} */
  add(name, source) {
    const taken = new Set(this.all.map((draft) => draft.name));
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
    return this.save({
      id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
      name: free,
      source,
    });
  }

  /** @type {(draft: Omit<Draft, "savedAt">) => Draft} */
  save({ id, name, source }) {
    const savedAt = Date.now();
    this.#store.set(PREFIX + id, JSON.stringify({ version: VERSION, name, source, savedAt }));
    return { id, name, source, savedAt };
  }

  /** @param {string} id */
  remove(id) {
    this.#store.set(PREFIX + id, null);
  }
}
