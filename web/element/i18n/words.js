/** Messages as values. A `Translator` puts them into a language. */

/**
 * @typedef {keyof typeof import("../../../minesweeper/messages/en.json") | WorkshopMessageId} MessageId
 * @typedef {keyof typeof import("../../../minesweeper/messages/workshop/en.json")} WorkshopMessageId only bots.html has these
 * @typedef {Record<string, string | number>} Args
 * @typedef {{id: string, args: Args}[]} Words whole sentences, to be said one after another
 */

/**
 * One sentence, to be put into words when it is shown.
 * @param {MessageId} id
 * @param {Args} [args]
 * @returns {Words}
 */
export function sentence(id, args = {}) {
  return [{ id, args }];
}
