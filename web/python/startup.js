// The one Python that every game on the page shares, and how far its start has come.

import { retry, start } from "./starter.js";

const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest

/** @type {Promise<Worker> | undefined} */
let starting;
let progress = 0;
let failedBefore = false;
/** @type {Set<(fraction: number) => void>} */
const listeners = new Set();

/** Resolves when Python is ready, or rejects with the cause. The next call then tries afresh. */
export function startPython() {
  starting ??= launch().catch((error) => {
    starting = undefined;
    failedBefore = true;
    progress = 0;
    throw error;
  });
  return starting;
}

/** End a worker that has died or hung, so that the next start makes another. @param {Worker} worker */
export function dismiss(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  starting = undefined;
}

/**
 * @param {(fraction: number) => void} listener told how far loading is, now and as it goes on
 * @returns {() => void} stops the reports
 */
export function watchProgress(listener) {
  listeners.add(listener);
  listener(progress);
  return () => listeners.delete(listener);
}

/** @param {number} fraction */
function report(fraction) {
  const rounded = Math.floor(fraction * 100) / 100; // each report costs its listener a redraw
  if (rounded === progress) return;
  progress = rounded;
  for (const listener of listeners) listener(rounded);
}

async function launch() {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly, or it is switched off.");
  }
  const onProgress = (/** @type {number} */ fraction) => report(fraction * DOWNLOAD_SHARE);
  const worker = await (failedBefore ? retry : start)(onProgress);
  failedBefore = false;
  report(1);
  return worker;
}
