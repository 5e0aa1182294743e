import { BOARDS } from "#build";
import { Stored } from "./stored.js";
import { NOTICES } from "./text.js";

const VERSION = 1;

export const THEMES = ["auto", "light", "dark"];
export const HOLD_MS = { min: 200, max: 1000, step: 50 };

const DEFAULTS = {
  level: "easy",
  columns: "20",
  rows: "14",
  mines: "45",
  noGuess: false,
  chording: false,
  theme: "auto",
  holdMs: 500,
};

/** @typedef {typeof DEFAULTS} Choices */

/** @param {Record<string, any>} stored */
function isWhole(stored) {
  const choices = { ...DEFAULTS, ...stored };
  return (
    Object.entries(DEFAULTS).every(
      ([name, usual]) => typeof (stored[name] ?? usual) === typeof usual,
    ) &&
    (choices.level === "custom" || Object.hasOwn(BOARDS.levels, choices.level)) &&
    THEMES.includes(choices.theme) &&
    choices.holdMs >= HOLD_MS.min &&
    choices.holdMs <= HOLD_MS.max
  );
}

/** The player's choices. Attributes win over stored ones, until the player chooses again. */
export class Options {
  /** @type {Choices} */
  now;
  #stored;

  /**
   * @param {string} storageKey
   * @param {(notice: string) => void} notify
   * @param {Partial<Choices>} attributes
   */
  constructor(storageKey, notify, attributes) {
    this.#stored = new Stored(`${storageKey}:options`, NOTICES.stored.options, notify);
    this.now = { ...this.remembered, ...attributes };
  }

  /** @returns {Choices} */
  get remembered() {
    return { ...DEFAULTS, ...this.#stored.read(VERSION, isWhole) };
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.now = { ...this.now, ...changes };
    const kept = this.#stored.read(VERSION, isWhole);
    this.#stored.write(JSON.stringify({ ...kept, ...changes, version: VERSION }));
  }
}
