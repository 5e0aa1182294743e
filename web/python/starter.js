// The ways to start a worker: from the snapshot if there is a sound one, else from the files.

import { release } from "./bytes.js";
import { refreshWorkerScript, sendFiles } from "./runtime-files.js";
import {
  dropSnapshot,
  hasRoom,
  hasSnapshot,
  sendSnapshot,
  writeSnapshot,
} from "./snapshot-store.js";
import { spawn } from "./spawn.js";
import { NO_ANSWER, STALL_SECONDS, STALLED, WORKING_SECONDS, within } from "./watchdog.js";

/**
 * @import { OnProgress } from "./runtime-files.js"
 * @import { Order } from "./protocol.js"
 * @import { NewWorker } from "./spawn.js"
 */

const STORAGE_SECONDS = 4; // beyond this, the ordinary start is the better bet
const RESTORING_SECONDS = 15;
const QUIET_MS = 1500;

/** @type {Promise<void> | undefined} */
let keeping;

/** @param {OnProgress} onProgress */
export async function start(onProgress) {
  const spawned = await spawn(); // first, since its script is large and loads meanwhile
  if (!(await within(STORAGE_SECONDS, hasSnapshot()))) return install(spawned, onProgress);
  try {
    await restore(spawned, onProgress);
    return spawned.worker;
  } catch {
    spawned.worker.terminate();
    dropSnapshot();
    return install(await spawn(), onProgress);
  }
}

/** Start after a failure, and trust nothing that a cache holds. @param {OnProgress} onProgress */
export async function retry(onProgress) {
  await refreshWorkerScript();
  return install(await spawn(), onProgress, true);
}

/**
 * Runs once for each page. If it fails, the next start is just an ordinary one.
 * @param {() => boolean} isBusy
 */
export function keepSnapshot(isBusy) {
  keeping ??= takeSnapshot(isBusy).catch(() => {});
  return keeping;
}

/**
 * Pyodide cannot take one after micropip has run, so this needs a worker of its own.
 * @param {() => boolean} isBusy
 */
async function takeSnapshot(isBusy) {
  do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  while (isBusy());
  if ((await hasSnapshot()) || !(await hasRoom())) return;

  const spawned = await spawn();
  const { snapshot } = await supply(spawned, { kind: "take-snapshot" }, () => {});
  spawned.worker.terminate();
  if (!snapshot) return;
  await writeSnapshot(snapshot);
  Object.values(snapshot).forEach(release);
}

/**
 * @param {NewWorker} spawned
 * @param {OnProgress} onProgress
 */
function restore(spawned, onProgress) {
  const { worker } = spawned;
  worker.postMessage({ kind: "restore" });
  onProgress(1);
  const sending = sendSnapshot((piece, transfer) => worker.postMessage(piece, transfer));
  return Promise.all([sending, ready(spawned, RESTORING_SECONDS)]);
}

/**
 * @param {NewWorker} spawned
 * @param {OnProgress} onProgress
 */
async function install(spawned, onProgress, fresh = false) {
  await supply(spawned, { kind: "install" }, onProgress, fresh);
  return spawned.worker;
}

/**
 * Give an order and the files for it, and wait until it is carried out.
 * @param {NewWorker} spawned
 * @param {Order} order
 * @param {OnProgress} onProgress
 */
async function supply(spawned, order, onProgress, fresh = false) {
  const { worker } = spawned;
  try {
    worker.postMessage(order);
    await sendFiles((piece) => worker.postMessage(piece), onProgress, fresh);
    return await ready(spawned, WORKING_SECONDS);
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * @param {NewWorker} spawned
 * @param {number} seconds
 */
async function ready({ loaded, outcome }, seconds) {
  if (!(await within(STALL_SECONDS, loaded))) throw new Error(STALLED, { cause: "offline" });
  const message = await within(seconds, outcome);
  if (message?.kind === "ready") return message;
  const { text, cause } =
    message?.kind === "fatal" ? message : { text: NO_ANSWER, cause: undefined };
  throw new Error(`The worker failed. ${text}`, { cause });
}
