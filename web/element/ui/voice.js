/** Makes words from the catalogues in `minesweeper/messages/`, which the build has parsed. */

import { FIRST_WORDS, LANGUAGES } from "#words";

/**
 * @import { Pattern } from "#words"
 * @import { Args, MessageId, Words } from "./words.js"
 * @typedef {(locale: string) => (value: any) => string} Style
 */

/**
 * The ways to write a value. The second paint adds those of `numbers.js` and `dates.js`.
 * @type {Record<string, Style>}
 */
export const STYLES = {
  number: (locale) => new Intl.NumberFormat(locale).format,
  plural: (locale) => {
    const rules = new Intl.PluralRules(locale);
    return (count) => rules.select(count);
  },
};

/** The catalogue for a tag such as de-CH, if there is one. @param {string} tag */
export const catalogueFor = (tag) =>
  [tag.toLowerCase(), tag.split(/[-_]/)[0].toLowerCase()].find((it) => LANGUAGES.includes(it));

/** One element's language. Each has its own, since a page may hold games in several. */
export class Voice {
  /** Replaced as a whole when the language changes. */
  speech = {
    language: "en",
    /** The language with its region, which decides how numbers and dates are written. */
    locale: "en",
    patterns: FIRST_WORDS,
    /** @type {Record<string, ReturnType<Style>>} */
    writers: {},
  };

  /** @type {(id: MessageId, args?: Args) => string} */
  say = (id, args = {}) => this.#fill(this.speech.patterns[id], args);

  /** For text that must follow a change of language. @type {(id: MessageId) => import("./dom.js").Label} */
  label = (id) => () => this.say(id);

  /** Leaves out any sentence whose words have yet to load. @param {Words} words */
  sayAll = (words) =>
    words
      .map(({ id, args }) => this.#fill(this.speech.patterns[id] ?? "", args))
      .reduce(joinSentences, "");

  /** A level, or where a board came from. A saved picture may name any. @param {string} level */
  levelName = (level) =>
    this.#fill(this.speech.patterns[`level.${level}`] ?? this.speech.patterns["level.custom"], {});

  /** @type {(style: string, value: unknown) => string} */
  write(style, value) {
    const { writers, locale } = this.speech;
    writers[style] ??= STYLES[style](locale);
    return writers[style](value);
  }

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
      if (!branches) return style ? this.write(style, +value) : value;
      const chosen =
        style === "plural"
          ? (branches[`=${value}`] ?? branches[this.write(style, +value)])
          : branches[value];
      return this.#fill(chosen ?? branches.other, args);
    });
    return filled.join("");
  }
}

/** Chinese punctuation brings its own space. @type {(first: string, next: string) => string} */
export const joinSentences = (first, next) =>
  first && next && !/[。！？：]$/.test(first) ? `${first} ${next}` : first + next;
