/** Makes words from the catalogue, `minesweeper/messages/en.json`, which the build has parsed. */

import FIRST_WORDS from "#first-words";

/**
 * @import { Pattern } from "#first-words"
 * @typedef {keyof typeof import("../../../minesweeper/messages/en.json")} MessageId
 * @typedef {Record<string, string | number>} Args
 * @typedef {{id: string, args: Args}[]} Words whole sentences, to be said one after another
 */

const LANGUAGE = "en";

/** @type {Record<string, Intl.NumberFormatOptions>} */
const NUMBER_STYLES = {
  number: {},
  percent: { style: "percent", roundingMode: "halfEven" },
  "::.0": { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  "::.00": { minimumFractionDigits: 2, maximumFractionDigits: 2 },
};

const catalogue = { ...FIRST_WORDS };
const plurals = new Intl.PluralRules(LANGUAGE);
/** @type {Record<string, Intl.NumberFormat>} */
const formats = {};

/** @param {Record<string, Pattern>} more */
export function learn(more) {
  Object.assign(catalogue, more);
}

/**
 * @param {MessageId} id
 * @param {Args} [args]
 */
export function say(id, args = {}) {
  return fill(catalogue[id], args);
}

/** @param {Words} words */
export function sayAll(words) {
  return words.map(({ id, args }) => fill(catalogue[id], args)).join(" ");
}

/**
 * One sentence, to be put into words when it is shown.
 * @param {MessageId} id
 * @param {Args} [args]
 * @returns {Words}
 */
export function sentence(id, args = {}) {
  return [{ id, args }];
}

/** A level, or where a board came from. A saved picture may name any. @param {string} level */
export function levelName(level) {
  return fill(catalogue[`level.${level}`] ?? catalogue["level.custom"], {});
}

/** "<" or ">" for a chance that would round to a certainty. @param {number} chance */
export function nearlyCertain(chance) {
  if (chance > 0 && chance < 0.01) return "<";
  return chance > 0.99 && chance < 1 ? ">" : "";
}

/** A chance as it stands in a cell: "33", "<1" or ">99". @param {number} chance */
export function wholePercent(chance) {
  return formatNumber(chance, "percent").replace(/[^\d<>]/g, "");
}

/**
 * @param {Pattern} pattern
 * @param {Args} args
 * @returns {string}
 */
function fill(pattern, args) {
  if (typeof pattern === "string") return pattern;
  const filled = pattern.map((part) => {
    if (typeof part === "string") return part;
    const [name, style, branches] = part;
    const value = args[name];
    if (!branches) return style ? formatNumber(+value, style) : value;
    const chosen =
      style === "plural"
        ? (branches[`=${value}`] ?? branches[plurals.select(+value)])
        : branches[value];
    return fill(chosen ?? branches.other, args);
  });
  return filled.join("");
}

/**
 * @param {number} value
 * @param {string} style
 */
function formatNumber(value, style) {
  formats[style] ??= new Intl.NumberFormat(LANGUAGE, NUMBER_STYLES[style]);
  const sign = style === "percent" ? nearlyCertain(value) : "";
  return sign + formats[style].format(sign ? Math.min(Math.max(value, 0.01), 0.99) : value);
}
