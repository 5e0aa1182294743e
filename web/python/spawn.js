// Makes a worker, in whichever way the page's origin allows.

import { PACKAGED, SINGLE_FILE, SITE_URL, WORKER } from "#build";

/** @import { FromWorker } from "./protocol.js" */

/** @typedef {{ worker: Worker, firstWord: Promise<FromWorker> }} Recruit */

/** @returns {Promise<Recruit>} */
export async function spawn() {
  const worker = PACKAGED
    ? await fromPackage(PACKAGED.worker)
    : SINGLE_FILE
      ? fromThisFile()
      : fromSite();
  const firstWord = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ kind: "fatal", text: event.message || "Its script is missing or blocked." });
    };
  });
  return { worker, firstWord };
}

/** A block of text that the build put in the single file. @param {string} name */
export const inlined = (name) =>
  document.querySelector(`script[data-file=${name}]`)?.textContent ?? "";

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

/** @param {NonNullable<typeof PACKAGED>["worker"]} pieces */
async function fromPackage(pieces) {
  const source = await Promise.all(pieces.map(async (load) => (await load()).default));
  return new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
}

/**
 * From file://, only a data: address starts a module worker in every browser. The real script
 * follows as a message, because browsers copy the address into every stack trace.
 */
function fromThisFile() {
  const starter = "data:text/javascript,onmessage=({data})=>eval(data)";
  const worker = new Worker(starter, { type: "module" });
  worker.postMessage(JSON.parse(inlined("worker")));
  return worker;
}
