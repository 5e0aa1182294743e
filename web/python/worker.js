// The worker's entry point: starts Python as it is ordered to, then passes it each request.

import { receive } from "./arriving-files.js";
import { install, restore, takeSnapshot } from "./boot.js";

/** @import { FromWorker, Order, ToWorker } from "./protocol.js" */

/** @type {(request: string) => string} */
let handle;

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const send = (message, transfer = []) => self.postMessage(message, transfer);

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") answer(data);
    else if (data.kind === "piece") receive(data);
    else await carryOut(data);
  } catch (error) {
    const { message = String(error), cause } = /** @type {Partial<Error>} */ (error ?? {});
    send({ kind: "fatal", text: message, cause: cause === "damaged" ? cause : undefined });
  }
};

/** @param {Order} order */
async function carryOut(order) {
  send({ kind: "working" });
  if (order.kind === "take-snapshot") {
    const snapshot = await takeSnapshot();
    send({ kind: "ready", snapshot }, [snapshot.wasm.buffer, snapshot.memory.buffer]);
  } else {
    handle = await (order.kind === "restore" ? restore() : install());
    send({ kind: "ready" });
  }
}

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
