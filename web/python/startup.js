// Starts Python in one worker, which every game on the page shares.

import { loadFiles, spawnWorker } from "#delivery";
import { watchdog } from "./watchdog.js";

/** @import { FromWorker, RuntimeFiles } from "./protocol.js" */

export const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest
// A working worker can say nothing until it has finished.
export const WORKING_SECONDS = 60;
export const NO_ANSWER = "It did not answer.";

/** @type {Promise<Worker> | undefined} */
let starting;
let progress = 0;
let failedBefore = false;
/** @type {Set<(fraction: number) => void>} */
const listeners = new Set();

/** Kept, so that a restart needs no download. @type {RuntimeFiles | undefined} */
export let files;

/** Resolves when Python is ready, or rejects with the cause. After that, it tries afresh. */
export function startPython() {
  starting ??= launch().catch((error) => {
    starting = files = undefined;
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

async function load() {
  files ??= await loadFiles((fraction) => report(fraction * DOWNLOAD_SHARE), failedBefore);
  return files;
}

/** The worker's script downloads alongside the files. */
async function launch() {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has no WebAssembly, or it is switched off.");
  }
  // A fresh load also replaces the cached copy of the worker's script, so it must come first.
  if (failedBefore) await load();
  const worker = spawnWorker();
  /** @type {Promise<FromWorker>} */
  const firstWord = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ kind: "fatal", text: event.message || "Its script is missing or blocked." });
    };
  });
  let callOff = () => {};
  try {
    worker.postMessage(await load());
    /** @type {FromWorker} */
    const word = await new Promise((resolve) => {
      firstWord.then(resolve);
      callOff = watchdog(WORKING_SECONDS, () => resolve({ kind: "fatal", text: NO_ANSWER }));
    });
    if (word.kind === "fatal") throw new Error(`The worker failed. ${word.text}`, word);
    failedBefore = false;
    report(1);
    return worker;
  } catch (error) {
    dismiss(worker);
    throw error;
  } finally {
    callOff();
  }
}
