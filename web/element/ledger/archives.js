import { StoredValue } from "../storage/stored-value.js";
import { Ledger } from "./ledger.js";

const VERSION = 1;

/** Games from other programs. Each of their players has a ledger, apart from this player's own. */
export class Archives {
  /** @type {Map<string, Ledger>} */
  #ledgers = new Map();
  #storageKey;
  #notify;
  #list;

  /**
   * @param {string} storageKey
   * @param {import("../storage/local-store.js").Notify} notify
   */
  constructor(storageKey, notify) {
    this.#storageKey = storageKey;
    this.#notify = notify;
    this.#list = new StoredValue(`${storageKey}:archives`, "statistics", notify);
  }

  /** @returns {string[]} */
  get players() {
    const isWhole = (/** @type {any} */ { players }) =>
      Array.isArray(players) && players.every((it) => typeof it === "string");
    return this.#list.read(VERSION, isWhole)?.players ?? [];
  }

  /** @param {string} player */
  ledgerOf(player) {
    const key = `${this.#storageKey}:archive:${encodeURIComponent(player)}`;
    const ledger = this.#ledgers.get(player) ?? new Ledger(key, this.#notify);
    this.#ledgers.set(player, ledger);
    return ledger;
  }

  /** @type {(player: string, entries: import("../bridge/bridge.js").Entry[]) => Promise<void>} */
  add(player, entries) {
    this.#keep([...new Set([...this.players, player])].sort());
    return this.ledgerOf(player).merge(entries);
  }

  /** @param {string} player */
  async remove(player) {
    await this.ledgerOf(player).erase();
    this.#keep(this.players.filter((it) => it !== player));
  }

  /** @param {string[]} players */
  #keep(players) {
    this.#list.write(JSON.stringify({ version: VERSION, players }));
  }
}
