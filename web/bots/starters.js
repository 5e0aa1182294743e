/** The bots that the workshop begins with. Their comments come from the catalogue. */

import { STARTERS } from "#starters";

/**
 * @import { Translator } from "../element/i18n/translator.js"
 * @import { MessageId } from "../element/i18n/words.js"
 */

/** From the simplest on. */
export const STARTER_NAMES = Object.keys(STARTERS);

/** @type {(name: string, translator: Translator) => string} */
export const starterSource = (name, { say }) =>
  STARTERS[name].replace(/^( *# )\{([\w-]+)\}$/gm, (_, start, comment) =>
    say(/** @type {MessageId} */ (`comment.${comment}`)).replace(/^/gm, start),
  );
