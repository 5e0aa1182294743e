import { HOME_URL } from "#build";
import { dateOf } from "./dates.js";

/** @import { Voice } from "./voice.js" */

/** A local file's path is left out: it is useless to others, and private. @param {string} fragment */
export const addressOf = (fragment) => (HOME_URL.startsWith("file:") ? "" : HOME_URL) + fragment;

/**
 * What a game is called: its level, or the date of a daily board.
 * @param {Voice} voice
 * @param {{level: string, day: string | null}} game
 */
export function titleOf(voice, { level, day }, isRepeat = false) {
  if (!day) return voice.levelName(level);
  return voice.say(isRepeat ? "daily.again-of" : "daily.of", {
    date: voice.write("day", dateOf(day)),
  });
}

/**
 * Hand a result to the system's share sheet, or else to the clipboard.
 * @param {Voice} voice
 * @param {{words: import("./words.js").Words, link: string}} boast
 * @returns {Promise<string>} what to tell the player, which is the text itself if both are denied
 */
export async function passOn({ say, sayAll }, { words, link }) {
  const text = `${sayAll(words)}\n${addressOf(link)}`;
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    if (error instanceof DOMException && /Abort|InvalidState/.test(error.name)) return "";
  }
  try {
    await navigator.clipboard.writeText(text);
    return say("share.result-copied");
  } catch {
    return say("share.result-by-hand", { text });
  }
}
