/** Gets a language's words, and puts them in place of those on the screen. */

import { CATALOGUES } from "#catalogues";
import { FIRST_WORDS } from "#words";
import { relabel, setAttribute, setText } from "../ui/dom.js";
import { catalogueFor } from "../ui/voice.js";

/**
 * @import { Voice } from "../ui/voice.js"
 * @import { MessageId } from "../ui/words.js"
 */

/** @type {(parts: import("./director.js").Parts) => Promise<void>} */
export async function speak({ language, screen, play }) {
  const { tag, voice } = language;
  const speech = await load(tag);
  if (tag !== language.tag) return language.load(); // another was chosen meanwhile
  voice.speech = speech;
  if (speech.language === screen.game.lang) return;
  screen.game.lang = speech.language;
  // Play's panel is out of the page during a visit, and its hint during a pause.
  for (const part of [screen.root, play.panel, play.hand.walker?.root]) if (part) relabel(part);
  screen.board.grid.relabel();
  screen.live.replaceChildren();
  if (document.querySelector("title[data-minesweeper-says]")) relabelOwnPage(voice);
}

/** The site's own pages name their messages, and speak the game's language. @param {Voice} voice */
function relabelOwnPage({ speech, say }) {
  document.documentElement.lang = speech.language;
  for (const element of document.querySelectorAll("[data-minesweeper-says]")) {
    const ids = element.getAttribute("data-minesweeper-says")?.split(" ");
    const [text, tip] = /** @type {MessageId[]} */ (ids);
    setText(element, say(text));
    setAttribute(element, "title", tip && say(tip));
  }
}

/**
 * English stands in for a language that does not arrive.
 * @param {string} tag as the page or the browser gave it
 * @returns {Promise<Voice["speech"]>}
 */
async function load(tag) {
  const language = catalogueFor(tag) ?? "en";
  try {
    const patterns = { ...FIRST_WORDS, ...(await CATALOGUES[language]()).default };
    return { language, locale: localeOf(tag) ?? language, patterns, writers: {} };
  } catch (error) {
    if (language === "en") throw error;
    return load("en");
  }
}

/** A page may give a tag such as de_DE, which `Intl` refuses. @param {string} tag */
function localeOf(tag) {
  try {
    return new Intl.Locale(tag).baseName;
  } catch {
    return null;
  }
}
