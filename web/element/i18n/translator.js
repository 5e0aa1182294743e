/** Makes words from the catalogues in `minesweeper/messages/`, which the build has parsed. */

import { FORMATS } from "./formats.js";

/**
 * @import { Pattern } from "#catalogues"
 * @import { Args, MessageId, Words } from "./words.js"
 */

/** One language. Each element has its own, since a page may hold games in several. */
export class Translator {
  /** @type {Record<string, (value: any) => string>} */
  #formatters = {};
  #locale;
  #patterns;

  /**
   * @param {string} language
   * @param {string} locale the language with its region, for numbers and dates
   * @param {Record<string, Pattern>} patterns
   */
  constructor(language, locale, patterns) {
    this.language = language;
    this.#locale = locale;
    this.#patterns = patterns;
    const region = /** @type {any} */ (new Intl.Locale(locale));
    /** From 1 for Monday, which it is where the browser does not know. @type {number} */
    this.firstWeekday = (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
  }

  /** @type {(id: MessageId, args?: Args) => string} */
  say = (id, args = {}) => this.#fill(this.#patterns[id], args);

  /** @param {Words} words */
  sayAll = (words) =>
    words.map(({ id, args }) => this.#fill(this.#patterns[id], args)).reduce(joinSentences, "");

  /** A level, or where a board came from. A saved picture may name any. @param {string} level */
  levelName = (level) =>
    this.#fill(this.#patterns[`level.${level}`] ?? this.#patterns["level.custom"], {});

  /** @type {(style: string, value: unknown) => string} */
  format = (style, value) => {
    this.#formatters[style] ??= FORMATS[style](this.#locale);
    return this.#formatters[style](value);
  };

  /**
   * @param {Pattern} pattern
   * @param {Args} args
   * @returns {string}
   */
  #fill(pattern, args) {
    if (typeof pattern === "string") return pattern;
    const filled = pattern.map((part) => {
      if (typeof part === "string") return part;
      const [name, style, branches] = part;
      const value = args[name];
      if (!branches) return style ? this.format(style, +value) : value;
      const chosen =
        style === "plural"
          ? (branches[`=${value}`] ?? branches[this.format(style, +value)])
          : branches[value];
      return this.#fill(chosen ?? branches.other, args);
    });
    return filled.join("");
  }
}

/** Chinese punctuation brings its own space. @type {(first: string, next: string) => string} */
const joinSentences = (first, next) =>
  first && next && !/[。！？：]$/.test(first) ? `${first} ${next}` : first + next;
