/**
 * A place for code that may be a stranger's.
 *
 * Its worker starts inside a sandboxed frame. So it has no origin, and with that no storage, and
 * it inherits the frame's policy, which allows no connection.
 */

import { WORKER } from "#build";
import { html } from "../element/ui/dom.js";
import { toBase64 } from "../element/ui/files.js";
import { download } from "../python/runtime-files.js";
import { NO_ANSWER, within } from "../python/watchdog.js";

const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval' data:; worker-src data:";
/** A policy that forbids the frame's script or its worker gives no sign but silence. */
const GUARD_SECONDS = 6;

const FRAME_SCRIPT = `onmessage = ({ source, data, ports }) => {
  if (source === parent) (self.worker = new Worker(data)).postMessage(null, ports);
}`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <script src="data:text/javascript,${encodeURIComponent(FRAME_SCRIPT)}"></script>`;

/** Only a data: address starts a worker without an origin in every browser. @param {boolean} fresh */
export async function downloadWorker(fresh) {
  const pieces = await download({ path: WORKER }, fresh, () => {});
  // Or the whole address would be copied into every line of a stack trace.
  const script = new Blob([...pieces, "\n//# sourceURL=worker.js"]);
  return `data:text/javascript;charset=utf-8;base64,${await toBase64(script)}`;
}

export class Sandbox {
  #frame = html("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "" });
  #channel = new MessageChannel();
  /** To worker.js. */
  port = this.#channel.port1;

  /** Rejects unless the worker has found itself shut in. @param {string} script from `downloadWorker` */
  async open(script) {
    const handOver = () =>
      this.#frame.contentWindow?.postMessage(script, "*", [this.#channel.port2]);
    this.#frame.addEventListener("load", handOver, { once: true });
    document.body.append(this.#frame);
    await this.expect("guarded", GUARD_SECONDS).catch(() => {
      throw new Error("", { cause: "refused" });
    });
  }

  /** @returns {Promise<any>} */
  next() {
    return new Promise((resolve) => {
      this.port.onmessage = ({ data }) => resolve(data);
    });
  }

  /**
   * The next message, which is trusted. So this is only for a worker that has run no bot yet.
   * @param {"guarded" | "snapshot" | "ready"} kind
   * @param {number} seconds
   */
  async expect(kind, seconds, next = this.next()) {
    const message = await within(seconds, next);
    if (message?.kind === kind) return message;
    throw new Error(message?.text ?? NO_ANSWER, { cause: message?.cause });
  }

  /** The worker ends with its frame, whatever it is doing. */
  close() {
    this.port.onmessage = null;
    this.port.close();
    this.#frame.remove();
  }
}
