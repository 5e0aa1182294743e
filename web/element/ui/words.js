/** Makes words from the catalogue, `minesweeper/messages/en.json`, which the build has parsed. */

import FIRST_WORDS from "#first-words";

/**
 * @import { Pattern } from "#first-words"
 * @typedef {keyof typeof import("../../../minesweeper/messages/en.json")} MessageId
 * @typedef {Record<string, string | number>} Args
 * @typedef {{id: string, args: Args}[]} Words whole sentences, to be said one after another
 */

export const LANGUAGE = "en";

const catalogue = { ...FIRST_WORDS };
const plurals = new Intl.PluralRules(LANGUAGE);
/** @type {Record<string, (value: number) => string>} */
const numberStyles = { number: new Intl.NumberFormat(LANGUAGE).format };

/**
 * @param {Record<string, Pattern>} patterns
 * @param {typeof numberStyles} styles those that they use
 */
export function learn(patterns, styles) {
  Object.assign(catalogue, patterns);
  Object.assign(numberStyles, styles);
}

/**
 * @param {MessageId} id
 * @param {Args} [args]
 */
export function say(id, args = {}) {
  return fill(catalogue[id], args);
}

/** Leaves out any sentence whose words have yet to load. @param {Words} words */
export function sayAll(words) {
  return words
    .flatMap(({ id, args }) => (id in catalogue ? fill(catalogue[id], args) : []))
    .join(" ");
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
    if (!branches) return style ? numberStyles[style](+value) : value;
    const chosen =
      style === "plural"
        ? (branches[`=${value}`] ?? branches[plurals.select(+value)])
        : branches[value];
    return fill(chosen ?? branches.other, args);
  });
  return filled.join("");
}
