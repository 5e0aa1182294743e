import { sendFiles } from "../python/runtime-files.js";
import { WORKING_SECONDS } from "../python/watchdog.js";
import { Run } from "./run.js";
import { downloadWorker, Sandbox } from "./sandbox.js";

/**
 * Gives each run a Python of its own, so that none is as another bot has left it. Starting one
 * takes seconds, so that is done once, and each run gets a copy of its memory.
 */
export class Runner {
  /** The latest over many games. @type {Run | null} */
  bench = null;
  /** The one game that is being looked at. @type {Run | null} */
  watched = null;
  /** Why Python did not start. @type {{trouble: string, detail: string} | null} */
  failure = null;
  /** Of the download. */
  progress = 0;

  /** @type {Promise<{script: string, snapshot: object}> | null} */
  #prepared = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The run that is showing. */
  get shown() {
    return this.watched ?? this.bench;
  }

  /** After a failure it tries again. */
  prepare() {
    if (!this.#prepared) {
      this.#prepared = this.#takeSnapshot(this.failure?.trouble === "damaged");
      this.#prepared.catch((error) => this.#fail(error));
      this.failure = null;
    }
    return this.#prepared;
  }

  /** @param {import("./run.js").Job} job */
  async start(job) {
    this.stop();
    const sandbox = new Sandbox();
    const run = new Run(job, sandbox, this.#onChange);
    if (job.games) this.bench = run;
    this.watched = job.games ? null : run;
    this.#onChange();
    try {
      const { script, snapshot } = await this.prepare();
      if (!run.isOn) return;
      await sandbox.open(script);
      sandbox.port.postMessage(snapshot);
      await sandbox.expect("ready", WORKING_SECONDS);
      if (run.isOn) run.begin();
    } catch (error) {
      if (run.isOn) this.#fail(/** @type {Error} */ (error));
    }
  }

  stop() {
    this.shown?.end("stopped");
  }

  leaveWatched() {
    this.watched?.end("stopped");
    this.watched = null;
    this.#onChange();
  }

  /** @param {boolean} fresh whether to go past every cache */
  async #takeSnapshot(fresh) {
    const script = await downloadWorker(fresh);
    const sandbox = new Sandbox();
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      this.progress = fraction;
      this.#onChange();
    };
    try {
      await sandbox.open(script);
      const outcome = sandbox.next(); // a damaged file is reported while the others still arrive
      await sendFiles((piece) => sandbox.port.postMessage(piece), onProgress, fresh);
      return { script, snapshot: await sandbox.expect("snapshot", WORKING_SECONDS, outcome) };
    } finally {
      sandbox.close();
    }
  }

  /** @param {Error} error */
  #fail({ cause, message }) {
    this.#prepared = null;
    this.failure = { trouble: String(cause ?? "other"), detail: message };
    this.stop();
    this.#onChange();
  }
}
