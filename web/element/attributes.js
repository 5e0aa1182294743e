import { LOGICS, THEMES } from "./storage/choices.js";
import { sentence } from "./ui/words.js";

/** A change to one of these calls for another game. */
export const BOARD_ATTRIBUTES = ["level", "columns", "rows", "mines", "seed", "no-guess", "logic"];
export const ATTRIBUTES = [...BOARD_ATTRIBUTES, "chording", "theme", "storage-key", "loading"];

const ON = ["true", "on", "1"];
const OFF = ["false", "off", "0"];

/**
 * What the host page asks for. Levels, sizes and seeds pass as typed, for Python to judge.
 * @param {Element} host
 * @returns {import("./shell/shell.js").Attributes}
 */
export function readAttributes(host) {
  /** @type {import("./ui/words.js").Words[]} */
  const problems = [];
  const typed = (/** @type {string} */ name) => host.getAttribute(name)?.trim().toLowerCase();

  /** @type {(name: string, allowed: readonly string[]) => string | undefined} */
  const oneOf = (name, allowed) => {
    const value = typed(name);
    if (value === undefined || allowed.includes(value)) return value;
    const args = { name, value: value.slice(0, 40), allowed: allowed.join(", ") };
    problems.push(sentence("notice.bad-attribute", args));
    return undefined;
  };

  /** @type {(name: string) => boolean | undefined} */
  const isOn = (name) => {
    if (typed(name) === "" || typed(name) === name) return true;
    const value = oneOf(name, [...ON, ...OFF]);
    return value === undefined ? undefined : ON.includes(value);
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
  const asked = BOARD_ATTRIBUTES.filter((name) => host.hasAttribute(name));

  return {
    choices: Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    seed: typed("seed") ?? null,
    loading: oneOf("loading", ["eager", "lazy", "interaction"]) ?? "eager",
    storageKey: host.getAttribute("storage-key") || "minesweeper",
    /** Names the saved game, so that an element never resumes one with other attributes. */
    boardKey: asked.map((name) => `:${name}=${typed(name)}`).join(""),
    problems,
  };
}
