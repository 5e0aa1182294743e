/**
 * The one loop for background work. Python does it in slices that are too short to feel, and a
 * slice is sent only while no other request waits.
 */

import { python, sparePython } from "../../python/client.js";
import { replyOrRefusal } from "./ask.js";
import { Queue } from "./queue.js";

const SPARE_IDLE_MS = 3000;

const queue = new Queue();
/** It starts only for a step that is too long for any slice, such as the odds of a vast tangle. */
const spare = sparePython();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let ending;
/**
 * One for the life of the page. Chromium loses a message whose channel is collected while the page
 * is frozen for Back.
 * @type {MessageChannel | undefined}
 */
let channel;

/** @type {typeof import("./ask.js").ask} */
export function askLater(op, fields) {
  return queue.run(() => run({ op, ...fields })).then(replyOrRefusal);
}

/** @param {object} request */
async function run(request) {
  // A task apart, so that input, and the next request of a move, come first.
  do await python.idle().then(nextTask);
  while (python.isBusy);
  const reply = await python.call({ ...request, isSlice: true });
  if (reply.error?.kind !== "SliceOverrunError") return reply;
  clearTimeout(ending);
  return spare.call(request).finally(() => {
    ending = setTimeout(() => spare.stop(), SPARE_IDLE_MS);
  });
}

/** Unlike a timer, this is not slowed in a hidden tab. */
function nextTask() {
  channel ??= new MessageChannel();
  const { port1, port2 } = channel;
  port1.start();
  port2.postMessage(null);
  return new Promise((resolve) => port1.addEventListener("message", resolve, { once: true }));
}
