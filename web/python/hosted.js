// Where the runtime comes from on a site. In the single file, inlined.js takes this module's place.

import { DOWNLOADS, SITE_URL, WORKER } from "#build";
import { watchdog } from "./watchdog.js";

/** @import { Bytes, RuntimeFiles, Trouble } from "./protocol.js" */

const STALL_SECONDS = 20;

/**
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} fresh whether to go past every cache, which may hold a bad copy
 * @returns {Promise<RuntimeFiles>}
 */
export async function loadFiles(onProgress, fresh) {
  const wanted = [DOWNLOADS.wasm, DOWNLOADS.library, DOWNLOADS.engine];
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  const downloads = new AbortController();
  /** @type {RequestInit} */
  const options = { signal: downloads.signal, cache: fresh ? "reload" : "default" };
  const watchForStall = () => watchdog(STALL_SECONDS, () => downloads.abort());

  let received = 0;
  let callOff = watchForStall();
  /** @param {number} bytes */
  const onChunk = (bytes) => {
    callOff();
    callOff = watchForStall();
    received += bytes;
    onProgress(Math.min(1, received / total));
  };

  try {
    const files = Promise.all(wanted.map((file) => download(file, options, onChunk)));
    // A worker cannot be told to skip the cache, but it will find there what this leaves.
    const script = fresh && download({ path: WORKER }, options, () => onChunk(0));
    const [[wasm, library, engine]] = await Promise.all([files, script]);
    return { wasm, library, engine };
  } catch (error) {
    throw downloads.signal.aborted
      ? new Error("The download stalled.", { cause: "offline" })
      : error;
  } finally {
    callOff();
    downloads.abort();
  }
}

/**
 * @param {{path: string, size?: number}} file
 * @param {RequestInit} options
 * @param {(bytes: number) => void} onChunk
 * @returns {Promise<Bytes>}
 */
async function download({ path, size }, options, onChunk) {
  /** @type {(cause: Trouble, detail: string) => Error} */
  const failure = (cause, detail) => new Error(`The file ${path} ${detail}.`, { cause });

  const response = await fetch(SITE_URL + path, options).catch(() => {
    throw failure("offline", "could not be downloaded");
  });
  const { status } = response;
  if (status >= 500 || status === 429) throw failure("busy", `was not served (HTTP ${status})`);
  if (!response.ok || !response.body) throw failure("damaged", `is missing (HTTP ${status})`);

  const reader = response.body.getReader();
  const chunks = [];
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onChunk(next.value.length);
    }
  } catch {
    throw failure("offline", "was cut short");
  }
  const blob = new Blob(chunks);
  if (size && blob.size !== size) throw failure("damaged", "was cut short or damaged");
  return new Uint8Array(await blob.arrayBuffer());
}

/** A worker's script must have the page's origin, so elsewhere a one-line script imports it. */
export function spawnWorker() {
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
