// The single file and the npm package carry the worker as text, where a site has a file.

import { PACKAGED } from "#build";
import { importPiece } from "./import-piece.js";
import { STALL_SECONDS } from "./watchdog.js";

/** A block of text that the build put in the single file. @param {string} name */
export const inlined = (name) =>
  document.querySelector(`script[data-file=${name}]`)?.textContent ?? "";

export const inlinedWorker = () => (PACKAGED ? fromPackage(PACKAGED.worker) : fromThisFile());

/** @param {NonNullable<typeof PACKAGED>["worker"]} pieces */
async function fromPackage(pieces) {
  const source = await Promise.all(
    pieces.map(async (load) => (await importPiece(load, 2 * STALL_SECONDS)).default),
  );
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
