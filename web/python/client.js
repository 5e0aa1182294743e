// The page's handle on Python: one worker, shared by every game, and replaced if it dies.

import { loadFiles, spawnWorker } from "#delivery";
import { watchdog } from "./watchdog.js";

/** @import { FromWorker, RuntimeFiles } from "./protocol.js" */

/**
 * @typedef {object} Call
 * @property {string} request
 * @property {number} deaths how many workers have died while this call was next in line
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

// An idle worker takes up a request at once. A working one can say nothing until it has finished.
const IDLE_SECONDS = 4;
const WORKING_SECONDS = 60;
const MOST_DEATHS = 3;
const NO_ANSWER = "It did not answer.";
export const DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest

class Python {
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Worker | undefined} set once it is ready for requests */
  #worker;
  /** @type {RuntimeFiles | undefined} kept, so that a restart needs no download */
  #files;
  /** @type {Call[]} unanswered, oldest first, which is the order that replies come in */
  #calls = [];
  /** @type {Set<(fraction: number) => void>} */
  #listeners = new Set();
  #progress = 0;
  #failedBefore = false;
  #callOffWatchdog = () => {};

  /** The runtime's files, once Python has started from them. */
  get files() {
    return this.#worker && this.#files;
  }

  /** Resolves when Python is ready, or rejects with the cause. After that, it tries afresh. */
  start() {
    this.#starting ??= this.#launch().catch((error) => {
      this.#starting = this.#files = undefined;
      this.#failedBefore = true;
      this.#progress = 0;
      for (const call of this.#calls.splice(0)) call.reject(error);
      throw error;
    });
    return this.#starting;
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} the reply of the engine's `bridge.handle`
   */
  call(request) {
    return new Promise((resolve, reject) => {
      const call = { request: JSON.stringify(request), deaths: 0, resolve, reject };
      this.#calls.push(call);
      this.#worker?.postMessage(call.request);
      if (this.#calls.length === 1) this.#expectWordWithin(IDLE_SECONDS);
      this.#startForCalls();
    });
  }

  /**
   * @param {(fraction: number) => void} listener told how far loading is, now and as it goes on
   * @returns {() => void} stops the reports
   */
  watch(listener) {
    this.#listeners.add(listener);
    listener(this.#progress);
    return () => this.#listeners.delete(listener);
  }

  /** @param {number} fraction */
  #report(fraction) {
    const rounded = Math.floor(fraction * 100) / 100; // each report costs its listener a redraw
    if (rounded === this.#progress) return;
    this.#progress = rounded;
    for (const listener of this.#listeners) listener(rounded);
  }

  #startForCalls() {
    if (this.#calls.length) this.start().catch(() => {}); // the calls carry the error
  }

  async #launch() {
    if (typeof WebAssembly !== "object") {
      throw new Error("This browser has no WebAssembly, or it is switched off.");
    }
    // A fresh load also replaces the cached copy of the worker's script, so it must come first.
    if (this.#failedBefore) await this.#loadFiles();
    const worker = await startWorker(() => this.#loadFiles());
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#replaceWorker(event.message);
    };
    this.#worker = worker;
    this.#failedBefore = false;
    for (const call of this.#calls) worker.postMessage(call.request);
    this.#expectWordWithin(IDLE_SECONDS);
    this.#report(1);
  }

  async #loadFiles() {
    this.#files ??= await loadFiles(
      (fraction) => this.#report(fraction * DOWNLOAD_SHARE),
      this.#failedBefore,
    );
    return this.#files;
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "fatal") return this.#replaceWorker(message.text);
    if (message.kind === "reply") this.#calls.shift()?.resolve(JSON.parse(message.text));
    if (message.kind === "exception") this.#calls.shift()?.reject(new Error(message.text));
    this.#expectWordWithin(message.kind === "working" ? WORKING_SECONDS : IDLE_SECONDS);
  }

  /**
   * A browser may end a worker without any event, so silence is the only sign.
   * @param {number} seconds
   */
  #expectWordWithin(seconds) {
    this.#callOffWatchdog();
    if (!this.#worker || !this.#calls.length) return;
    this.#callOffWatchdog = watchdog(seconds, () => this.#replaceWorker(NO_ANSWER));
  }

  /**
   * Python keeps nothing that the page cannot send again, so a new worker needs only the
   * unanswered requests.
   * @param {string} cause
   */
  #replaceWorker(cause) {
    this.#callOffWatchdog();
    if (this.#worker) dismiss(this.#worker);
    this.#worker = this.#starting = undefined;
    if (this.#calls.length && ++this.#calls[0].deaths === MOST_DEATHS) {
      this.#calls.shift()?.reject(new Error(`Python keeps stopping. ${cause}`));
    }
    this.#startForCalls();
  }
}

/**
 * Resolves with a worker whose Python is ready. Its script downloads alongside the files.
 * @param {() => Promise<RuntimeFiles>} load
 */
async function startWorker(load) {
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
    if (word.kind === "fatal") throw new Error(`The worker failed. ${word.text}`);
    return worker;
  } catch (error) {
    dismiss(worker);
    throw error;
  } finally {
    callOff();
  }
}

/** @param {Worker} worker */
function dismiss(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

export const python = new Python();
