/**
 * A place for code that may be a stranger's.
 *
 * Its worker starts inside a sandboxed frame. So it has no origin, and with that no storage, and
 * it inherits the frame's policy, which allows no connection.
 */

import { html } from "../element/ui/dom.js";
import { NO_ANSWER, within } from "../python/watchdog.js";

const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval' data: blob:; worker-src data:";
/** A policy that forbids the frame's script or its worker gives no sign but silence. */
const GUARD_SECONDS = 6;

/** @param {string} script */
const addressOf = (script) => `data:text/javascript,${encodeURIComponent(script)}`;

// The real script follows as a message, because browsers copy the address into every stack trace.
const WORKER_SCRIPT = `onmessage = ({ data, ports }) => {
  self.port = ports[0];
  importScripts(URL.createObjectURL(new Blob(data, { type: "text/javascript" })));
}`;
const FRAME_SCRIPT = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  self.worker = new Worker("${addressOf(WORKER_SCRIPT)}");
  worker.postMessage(data, ports);
}`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <script src="${addressOf(FRAME_SCRIPT)}"></script>`;

export class Sandbox {
  #frame = html("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "" });
  #channel = new MessageChannel();
  /** To worker.js. */
  port = this.#channel.port1;

  /** Rejects unless the worker has found itself shut in. @param {Uint8Array[]} script worker.js */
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
