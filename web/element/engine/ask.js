import { python } from "../../python/client.js";

/** @import { Identity, Message, Refused, Requests } from "./bridge.js" */

/** Python's answer to bad input, or the page's own. Its words are fit to show. */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor({ kind, words }) {
    super(words[0].id);
    this.kind = kind;
    this.words = words;
  }
}

/**
 * @template {keyof Requests} Op
 * @param {Op} op
 * @param {Requests[Op]["fields"]} fields
 * @returns {Promise<Requests[Op]["reply"]>}
 */
export async function ask(op, fields) {
  const reply = await python.call({ op, ...fields });
  if (reply.error) throw new Refusal(reply.error);
  return reply;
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

/** For a game that is about to be set up. @returns {Identity} */
export function newIdentity() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return { id: high.toString(36) + low.toString(36), date: Date.now() };
}
