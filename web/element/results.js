import { ask, Refusal } from "./engine.js";
import { Stored } from "./stored.js";
import { NOTICES } from "./text.js";

/** @import { Tally } from "./views.js" */

/** The best score and the statistics. Python works them out; this keeps them. */
export class Results {
  best = 0;
  /** Whether the last game counted set the best score. */
  beaten = false;
  #best;
  #history;

  /**
   * @param {string} storageKey
   * @param {(notice: string) => void} notify
   */
  constructor(storageKey, notify) {
    this.#best = new Stored(`${storageKey}:best`, NOTICES.stored.best, notify);
    this.#history = new Stored(`${storageKey}:statistics`, NOTICES.stored.history, notify);
  }

  get bestKey() {
    return this.#best.key;
  }

  async load() {
    this.best = (await read(this.#best, "best")).best;
  }

  /** @returns {Promise<Tally[]>} */
  async table() {
    return (await read(this.#history, "statistics")).table;
  }

  /** @param {string} record of a game that has just ended */
  async count(record) {
    this.beaten = await this.#add({ record, nowMs: Date.now() });
  }

  /** @param {string} backup a file, in base64 */
  async restore(backup) {
    await this.#add({ backup });
  }

  /** @returns {Promise<string>} */
  async backup() {
    const best = (await read(this.#best, "best")).stored;
    const statistics = (await read(this.#history, "statistics")).stored;
    return (await ask("backup", { best, statistics })).text;
  }

  reset() {
    this.#best.write(null);
    this.#history.write(null);
    this.best = 0;
    this.beaten = false;
  }

  /** @param {object} addition */
  async #add(addition) {
    const { best, beaten } = await this.#history.inTurn(async () => {
      await update(this.#history, "statistics", addition);
      return update(this.#best, "best", addition);
    });
    this.best = best;
    return beaten;
  }
}

/**
 * Python's reading of the first value that it can read.
 * @param {Stored} stored
 * @param {string} op
 * @returns {Promise<any>}
 */
async function read(stored, op) {
  for (;;) {
    const text = stored.text;
    try {
      return await ask(op, { stored: text });
    } catch (error) {
      if (!(error instanceof Refusal) || text === null) throw error;
      if (stored.text === text) stored.passOver(error.message);
    }
  }
}

/**
 * Where there are no locks, another tab may write while Python works. Then the sum is done again.
 * @param {Stored} stored
 * @param {string} op
 * @param {object} addition
 */
async function update(stored, op, addition) {
  for (;;) {
    await read(stored, op);
    const text = stored.text;
    const reply = await ask(op, { stored: text, ...addition });
    if (stored.text === text) {
      stored.write(reply.stored);
      return reply;
    }
  }
}
