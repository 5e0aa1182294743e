import { python } from "../../python/client.js";
import { Refusal } from "./refusal.js";

/** @import { Identity, Requests } from "./bridge.js" */

/**
 * @template {keyof Requests} Op
 * @param {Op} op
 * @param {Requests[Op]["fields"]} fields
 * @returns {Promise<Requests[Op]["reply"]>}
 */
export async function ask(op, fields) {
  return replyOrRefusal(await python.call({ op, ...fields }));
}

/** @param {any} reply */
export function replyOrRefusal(reply) {
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** For a game that is about to be set up. @returns {Identity} */
export function newIdentity() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return { id: high.toString(36) + low.toString(36), date: Date.now() };
}
