// Makes a worker, in whichever way the page's origin allows.

import { PACKAGED, SINGLE_FILE, SITE_URL, WORKER } from "#build";

/** @import { FromWorker } from "./protocol.js" */

/** @typedef {{ worker: Worker, firstWord: Promise<FromWorker> }} Recruit */

/** @returns {Promise<Recruit>} */
export async function spawn() {
  const worker =
    PACKAGED || SINGLE_FILE ? await (await import("./inlined.js")).inlinedWorker() : fromSite();
  const firstWord = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ kind: "fatal", text: event.message || "Its script is missing or blocked." });
    };
  });
  return { worker, firstWord };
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
