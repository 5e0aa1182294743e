// The ways to start a worker: from the snapshot if there is a sound one, else from the files.

import { python } from "./client.js";
import { refreshWorkerScript, sendFiles } from "./runtime-files.js";
import {
  dropSnapshot,
  hasRoom,
  hasSnapshot,
  sendSnapshot,
  writeSnapshot,
} from "./snapshot-store.js";
import { spawn } from "./spawn.js";
import { NO_ANSWER, WORKING_SECONDS } from "./startup.js";
import { watchdog } from "./watchdog.js";

/**
 * @import { OnProgress } from "./runtime-files.js"
 * @import { Order } from "./protocol.js"
 * @import { Recruit } from "./spawn.js"
 */

const STORAGE_SECONDS = 4; // beyond this, the ordinary start is the better bet
const RESTORING_SECONDS = 15;
const QUIET_MS = 1500;

/** @type {Promise<void> | undefined} */
let keeping;

/**
 * @param {Recruit} recruit
 * @param {OnProgress} onProgress
 */
export async function start(recruit, onProgress) {
  if (!(await within(STORAGE_SECONDS, hasSnapshot()))) return install(recruit, onProgress);
  try {
    await restore(recruit, onProgress);
    return recruit.worker;
  } catch {
    recruit.worker.terminate();
    dropSnapshot();
    return install(await spawn(), onProgress);
  }
}

/** Start after a failure, and trust nothing that a cache holds. @param {OnProgress} onProgress */
export async function retry(onProgress) {
  await refreshWorkerScript();
  return install(await spawn(), onProgress, true);
}

/** Runs once for each page. If it fails, the next start is just an ordinary one. */
export function keepSnapshot() {
  keeping ??= takeSnapshot().catch(() => {});
  return keeping;
}

/** Pyodide cannot take one after micropip has run, so this needs a worker of its own. */
async function takeSnapshot() {
  do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  while (python.isBusy);
  if ((await hasSnapshot()) || !(await hasRoom())) return;

  const recruit = await spawn();
  const { snapshot } = await supply(recruit, { kind: "take-snapshot" }, () => {});
  recruit.worker.terminate();
  if (snapshot) await writeSnapshot(snapshot);
}

/**
 * @param {Recruit} recruit
 * @param {OnProgress} onProgress
 */
function restore(recruit, onProgress) {
  const { worker } = recruit;
  worker.postMessage({ kind: "restore" });
  onProgress(1);
  const sending = sendSnapshot((piece, transfer) => worker.postMessage(piece, transfer));
  return Promise.all([sending, ready(recruit, RESTORING_SECONDS)]);
}

/**
 * @param {Recruit} recruit
 * @param {OnProgress} onProgress
 */
async function install(recruit, onProgress, fresh = false) {
  await supply(recruit, { kind: "install" }, onProgress, fresh);
  return recruit.worker;
}

/**
 * Give an order and the files for it, and wait until it is carried out.
 * @param {Recruit} recruit
 * @param {Order} order
 * @param {OnProgress} onProgress
 */
async function supply(recruit, order, onProgress, fresh = false) {
  const { worker } = recruit;
  try {
    worker.postMessage(order);
    await sendFiles((piece) => worker.postMessage(piece), onProgress, fresh);
    return await ready(recruit, WORKING_SECONDS);
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * @param {Recruit} recruit
 * @param {number} seconds
 */
async function ready({ firstWord }, seconds) {
  const word = await within(seconds, firstWord);
  if (word?.kind === "ready") return word;
  const { text, cause } = word?.kind === "fatal" ? word : { text: NO_ANSWER, cause: undefined };
  throw new Error(`The worker failed. ${text}`, { cause });
}

/**
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>} undefined if it takes longer
 */
function within(seconds, promise) {
  return new Promise((resolve, reject) => {
    const callOff = watchdog(seconds, () => resolve(undefined));
    promise.then(resolve, reject).finally(callOff);
  });
}
