import { BOARDS } from "#build";
import { StoredValue } from "./stored-value.js";

const VERSION = 1;

export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
/** The empty one is for a board of any grade. */
export const LOGICS = /** @type {const} */ (["", "basic", "patterns", "deep"]);
export const HOLD_MS = { min: 200, max: 1000, step: 50 };

const DEFAULTS = {
  level: "easy",
  columns: "20",
  rows: "14",
  mines: "45",
  noGuess: false,
  logic: "",
  chording: false,
  theme: "auto",
  holdMs: 500,
  holdReveals: false,
  /** As the flag button was left, which with `holdReveals` is how a game begins. */
  flagMode: false,
  sound: false,
  pace: false,
  look: "soft",
  /** Empty for the browser's. */
  language: "",
  toldOfChording: false,
  toldOfNoGuess: false,
  /** Whether a result shows the experts' figures. */
  showsDetails: false,
  /** How many games there were when a backup was last made or offered. */
  gamesAtBackup: 0,
  /** The cell size chosen for boards that do not fit, by their columns and rows. @type {Record<string, number>} */
  zooms: {},
};

/** @typedef {typeof DEFAULTS} Chosen */

/** @param {Record<string, any>} stored */
function isWhole(stored) {
  const choices = { ...DEFAULTS, ...stored };
  return (
    Object.entries(DEFAULTS).every(
      ([name, usual]) => typeof choices[/** @type {keyof Chosen} */ (name)] === typeof usual,
    ) &&
    (choices.level === "custom" || Object.hasOwn(BOARDS.levels, choices.level)) &&
    THEMES.some((theme) => theme === choices.theme) &&
    LOGICS.some((logic) => logic === choices.logic) &&
    choices.holdMs >= HOLD_MS.min &&
    choices.holdMs <= HOLD_MS.max
  );
}

/** The player's choices. Attributes win over stored ones, until the player chooses again. */
export class Choices {
  /** @type {Chosen} */
  now;
  #stored;
  #attributes;
  /** What was stored when this last looked. */
  #seen;

  /**
   * @param {string} storageKey
   * @param {import("./local-store.js").Notify} notify
   * @param {Partial<Chosen>} attributes
   */
  constructor(storageKey, notify, attributes) {
    this.#stored = new StoredValue(`${storageKey}:options`, "options", notify);
    this.#attributes = attributes;
    this.#seen = this.remembered;
    this.now = { ...this.#seen, ...attributes };
  }

  /** Take up what has been chosen elsewhere, but for the level, which is each tab's own. */
  followOtherTabs() {
    const [before, stored] = [this.#seen, this.remembered];
    const changed = Object.entries(stored).filter(
      ([name, value]) =>
        !["level", ...Object.keys(this.#attributes)].includes(name) &&
        JSON.stringify(value) !== JSON.stringify(before[/** @type {keyof Chosen} */ (name)]),
    );
    this.now = { ...this.now, ...Object.fromEntries(changed) };
    this.#seen = stored;
  }

  /** @returns {Chosen} */
  get remembered() {
    return { ...DEFAULTS, ...this.#stored.read(VERSION, isWhole) };
  }

  /** @param {Partial<Chosen>} changes */
  choose(changes) {
    this.now = { ...this.now, ...changes };
    this.#seen = { ...this.#seen, ...changes };
    const kept = this.#stored.read(VERSION, isWhole);
    this.#stored.write(JSON.stringify({ ...kept, ...changes, version: VERSION }));
  }
}
