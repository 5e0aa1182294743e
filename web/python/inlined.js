// Where the runtime comes from in the single file: blocks of text that the build put in the page.

/** @param {string} name */
const block = (name) => document.querySelector(`script[data-file=${name}]`)?.textContent ?? "";

/** @param {string} name */
function decode(name) {
  const text = atob(block(name));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @type {typeof import("./hosted.js").loadFiles} */
export async function loadFiles(onProgress) {
  const files = { wasm: decode("wasm"), library: decode("library"), engine: decode("engine") };
  onProgress(1);
  return files;
}

/**
 * From file://, only a data: address starts a module worker in every browser. The real script
 * follows as a message, because browsers copy the address into every stack trace.
 */
export function spawnWorker() {
  const starter = "data:text/javascript,onmessage=({data})=>eval(data)";
  const worker = new Worker(starter, { type: "module" });
  worker.postMessage(JSON.parse(block("worker")));
  return worker;
}
