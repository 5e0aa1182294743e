// The worker's entry point: starts Python, then passes it each request.

import { boot } from "./boot.js";

/** @import { FromWorker, ToWorker } from "./protocol.js" */

/** @type {(request: string) => string} */
let handle;

/** @param {FromWorker} message */
const send = (message) => self.postMessage(message);

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      answer(data);
    } else {
      handle = await boot(data);
      send({ kind: "ready" });
    }
  } catch (error) {
    const { message = String(error), cause } = /** @type {Partial<Error>} */ (error ?? {});
    send({ kind: "fatal", text: message, cause: cause === "damaged" ? cause : undefined });
  }
};

/** @param {string} request */
function answer(request) {
  send({ kind: "working" });
  try {
    send({ kind: "reply", text: handle(request) });
  } catch (error) {
    // Python survives an exception of its own. After any other, its memory cannot be trusted.
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    send({ kind: "exception", text: error.message });
  }
}
