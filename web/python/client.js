// Requests to Python, in order, and to a new worker if it dies.

import * as starter from "./starter.js";
import { dismiss, startPython } from "./startup.js";
import { NO_ANSWER, WORKING_SECONDS, watchdog } from "./watchdog.js";

/** @import { FromWorker } from "./protocol.js" */

/**
 * @typedef {object} Call
 * @property {string} request
 * @property {number} deaths how many workers have died while this call was next in line
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

const IDLE_SECONDS = 4; // an idle worker takes up a request at once
const MOST_DEATHS = 3;

class Python {
  /** @type {Worker | undefined} set once it is ready for requests */
  #worker;
  /** @type {Call[]} unanswered, oldest first, which is the order that replies come in */
  #calls = [];
  /** @type {Promise<unknown> | undefined} */
  #last;
  #callOffWatchdog = () => {};
  #start;
  #dismiss;

  /**
   * @param {() => Promise<Worker>} start gives the same worker until that is dismissed
   * @param {(worker: Worker) => void} dismiss
   */
  constructor(start, dismiss) {
    this.#start = start;
    this.#dismiss = dismiss;
  }

  get isBusy() {
    return this.#calls.length > 0;
  }

  /** Resolves when every call made so far has been answered. */
  async idle() {
    await this.#last;
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} the reply of the engine's `bridge.handle`
   */
  call(request) {
    const answered = new Promise((resolve, reject) => {
      const call = { request: JSON.stringify(request), deaths: 0, resolve, reject };
      this.#calls.push(call);
      this.#worker?.postMessage(call.request);
      if (this.#calls.length === 1) this.#expectWordWithin(IDLE_SECONDS);
      this.#startForCalls();
    });
    this.#last = answered.catch(() => {});
    return answered;
  }

  /** End the worker. The next call starts another. */
  stop() {
    this.#callOffWatchdog();
    if (this.#worker) this.#dismiss(this.#worker);
    this.#worker = undefined;
  }

  #startForCalls() {
    if (this.#worker || !this.#calls.length) return;
    this.#start().then(
      (worker) => this.#connect(worker),
      (error) => {
        for (const call of this.#calls.splice(0)) call.reject(error);
      },
    );
  }

  /** @param {Worker} worker */
  #connect(worker) {
    if (this.#worker) return;
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#replaceWorker(event.message);
    };
    this.#worker = worker;
    for (const call of this.#calls) worker.postMessage(call.request);
    this.#expectWordWithin(IDLE_SECONDS);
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
    this.stop();
    if (this.#calls.length && ++this.#calls[0].deaths === MOST_DEATHS) {
      this.#calls.shift()?.reject(new Error(`Python keeps stopping. ${cause}`));
    }
    this.#startForCalls();
  }
}

export const python = new Python(startPython, dismiss);

/** A second Python, for work that would hold up the first. Stop it once that is done. */
export function sparePython() {
  /** @type {Promise<Worker> | undefined} */
  let starting;
  const forget = () => {
    starting = undefined;
  };
  const start = () => {
    starting ??= starter.start(() => {});
    starting.catch(forget);
    return starting;
  };
  return new Python(start, (worker) => {
    worker.terminate();
    forget();
  });
}

/** Make later starts quick, if the browser allows. Call it only once Python is up. */
export const keepSnapshot = () => starter.keepSnapshot(() => python.isBusy);
