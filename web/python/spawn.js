// Makes a worker, in whichever way the page's origin allows.

import { PACKAGED, SINGLE_FILE, SITE_URL, WORKER } from "#build";
import { inlinedWorker } from "./inlined.js";

/** @import { FromWorker } from "./protocol.js" */

/**
 * @typedef {object} NewWorker
 * @property {Worker} worker
 * @property {Promise<true>} loaded its script has run, or has failed to
 * @property {Promise<FromWorker>} outcome of its first order
 */

/** @returns {Promise<NewWorker>} */
export async function spawn() {
  const worker = PACKAGED || SINGLE_FILE ? await inlinedWorker() : fromSite();
  /** @type {(loaded: true) => void} */
  let onLoad;
  /** @type {Promise<true>} */
  const loaded = new Promise((resolve) => {
    onLoad = resolve;
  });
  const outcome = new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      onLoad(true);
      if (data.kind !== "working") resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      onLoad(true);
      resolve({ kind: "fatal", text: event.message || "Its script is missing or blocked." });
    };
  });
  return { worker, loaded, outcome };
}

/** A worker's script must have the page's origin, so elsewhere a one-line script imports it. */
function fromSite() {
  const url = SITE_URL + WORKER;
  if (new URL(url).origin === self.origin) return new Worker(url, { type: "module" });

  const source = `importScripts(${JSON.stringify(url)})`;
  // A sandboxed frame has no origin, and Chromium will not start a blob worker without one.
  const standIn =
    self.origin === "null"
      ? `data:text/javascript,${encodeURIComponent(source)}`
      : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(standIn);
}
