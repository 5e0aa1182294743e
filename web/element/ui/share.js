import { HOME_URL } from "#build";
import { sentence } from "../i18n/words.js";
import { dateOf } from "./dates.js";

/**
 * @import { Translator } from "../i18n/translator.js"
 * @import { Words } from "../i18n/words.js"
 */

/** A local file's path is left out: it is useless to others, and private. @param {string} fragment */
export const addressOf = (fragment) => (HOME_URL.startsWith("file:") ? "" : HOME_URL) + fragment;

/**
 * What a game is called: its level, or the date of a daily board.
 * @type {(translator: Translator, level: string, day: string | null, isRepeat?: boolean) => string}
 */
export function titleOf({ say, levelName, format }, level, day, isRepeat = false) {
  if (!day) return levelName(level);
  return say(isRepeat ? "daily.again-of" : "daily.of", { date: format("day", dateOf(day)) });
}

/**
 * Hand a result to the system's share sheet, or else to the clipboard.
 * @param {Translator} translator
 * @param {{words: Words, link: string}} result
 * @returns {Promise<Words>} what to tell the player, which is the text itself if both are denied
 */
export async function shareResult({ sayAll }, { words, link }) {
  const text = `${sayAll(words)}\n${addressOf(link)}`;
  try {
    await navigator.share({ text });
    return [];
  } catch (error) {
    const name = error instanceof DOMException && error.name;
    if (name === "InvalidStateError") return []; // the sheet is open already
    // There is nowhere to share to, or the player has closed the sheet and wants nothing copied.
    if (name === "AbortError") return sentence("share.result-by-hand", { text });
  }
  try {
    await navigator.clipboard.writeText(text);
    return sentence("share.result-copied");
  } catch {
    return sentence("share.result-by-hand", { text });
  }
}
