import { sentence } from "./i18n/words.js";
import { LOGICS, THEMES } from "./storage/choices.js";

/** A change to one of these calls for another game. */
export const BOARD_ATTRIBUTES = [
  "level",
  "columns",
  "rows",
  "mines",
  "seed",
  "no-guess",
  "logic",
  "board",
];
export const ATTRIBUTES = [
  ...BOARD_ATTRIBUTES,
  "chording",
  "theme",
  "storage-key",
  "loading",
  "controls",
];

/** @type {import("./modes/mode.js").Control[]} */
const CONTROLS = ["level", "help", "daily", "learn", "puzzles", "games", "menu"];
const ON = ["true", "on", "1"];
const OFF = ["false", "off", "0"];

/** @type {(name: string, value: string | null) => boolean} */
export const isSwitchedOn = (name, value) =>
  value !== null && ["", name, ...ON].includes(value.trim().toLowerCase());

/**
 * What the host page asks for. Levels, sizes and seeds pass as typed, for Python to judge.
 * @param {Element} host
 */
export function readAttributes(host) {
  /** @type {import("./i18n/words.js").Words[]} */
  const problems = [];
  const typed = (/** @type {string} */ name) => host.getAttribute(name)?.trim().toLowerCase();

  /** @type {(name: string, allowed: readonly string[], value?: string) => string | undefined} */
  const oneOf = (name, allowed, value = typed(name)) => {
    if (value === undefined || allowed.includes(value)) return value;
    const args = { name, value: value.slice(0, 40), allowed: allowed.join(", ") };
    problems.push(sentence("notice.bad-attribute", args));
    return undefined;
  };

  /** @type {(name: string) => boolean | undefined} */
  const isOn = (name) => {
    return (
      isSwitchedOn(name, host.getAttribute(name)) ||
      (oneOf(name, [...ON, ...OFF]) ? false : undefined)
    );
  };

  const [columns, rows, mines] = ["columns", "rows", "mines"].map(typed);
  const sized = (columns ?? rows ?? mines) !== undefined;
  const logic = oneOf("logic", LOGICS.slice(1));
  const given = {
    level: typed("level"),
    ...(sized && { level: "custom", columns: columns ?? "", rows: rows ?? "", mines: mines ?? "" }),
    noGuess: logic ? true : isOn("no-guess"),
    // A host that asks for no guessing gets the same board for every visitor, whatever their grade.
    logic: logic ?? (host.hasAttribute("no-guess") ? "" : undefined),
    chording: isOn("chording"),
    theme: oneOf("theme", THEMES),
  };
  const board = host.getAttribute("board")?.trim() ?? "";
  const controls = typed("controls")?.split(/[\s,]+/) ?? CONTROLS;
  const asked = BOARD_ATTRIBUTES.filter((name) => host.hasAttribute(name));

  return {
    /** @type {Partial<import("./storage/choices.js").Chosen>} */
    choices: Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    seed: typed("seed") ?? null,
    board,
    controls: controls.filter(
      (control) => control && oneOf("controls", [...CONTROLS, "none"], control),
    ),
    loading: oneOf("loading", ["eager", "lazy", "interaction"]) ?? "eager",
    storageKey: host.getAttribute("storage-key") || "minesweeper",
    /** Names the saved game, so that an element never resumes one with other attributes. */
    boardKey: asked
      .map((name) => `:${name}=${name === "board" ? hashOf(board) : typed(name)}`)
      .join(""),
    problems,
  };
}

/** FNV-1a. A link is too long to be part of a key. @param {string} text */
const hashOf = (text) =>
  [...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 16777619), 1) >>> 0;
