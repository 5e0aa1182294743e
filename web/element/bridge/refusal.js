/** @import { Message, Refused } from "./bridge.js" */

/** Python's answer to bad input, or the page's own. Its words are fit to show. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor({ kind, words }, detail = words[0].id) {
    super(detail);
    this.kind = kind;
    this.words = words;
  }
}

/** @param {unknown} error */
export function detailOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {unknown} error
 * @returns {Message[]}
 */
export function wordsOf(error) {
  if (error instanceof Refusal) return error.words;
  return [{ id: "notice.fault", args: { detail: detailOf(error) } }];
}
