import { setAttribute, setText } from "../element/ui/dom.js";

/** @import { MessageId } from "../element/ui/words.js" */

/**
 * Keep the page around a game in the game's language. An element names its message in `data-says`,
 * and that of its tooltip in `data-tip`.
 * @param {HTMLElement} game
 */
export function speakWith(game) {
  game.shadowRoot?.addEventListener("voice", (event) => {
    const { language, say } = /** @type {CustomEvent<import("../element/ui/voice.js").Voice>} */ (
      event
    ).detail;
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-says]")) {
      const { says, tip } = /** @type {Record<string, MessageId>} */ (
        /** @type {HTMLElement} */ (element).dataset
      );
      setText(element, say(says));
      if (tip) setAttribute(element, "title", say(tip));
    }
  });
}
