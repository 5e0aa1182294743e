import { python } from "../python/client.js";

const PROGRESS_STEP = 0.02;

/** Python's answer to bad input. Its message is fit to show. */
export class Refusal extends Error {
  /** @param {{kind: string, message: string}} error */
  constructor({ kind, message }) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {string} op
 * @param {object} [fields]
 * @returns {Promise<any>} one of the shapes in views.d.ts
 */
export async function ask(op, fields) {
  const reply = await python.call({ op, ...fields });
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** One element's wait for the Python that all elements share. */
export class Launch {
  /** @type {"idle" | "loading" | "failed" | "up"} */
  phase = "idle";
  progress = 0;
  cause = "";
  #onChange;
  /** @type {PromiseWithResolvers<void>} */
  #up = Promise.withResolvers();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Never rejected: moves made before a failed start are still played after a retry. */
  get up() {
    return this.#up.promise;
  }

  /** Start, unless that has been tried. */
  wake() {
    if (this.phase === "idle") this.start();
  }

  async start() {
    this.phase = "loading";
    this.#onChange();
    const unwatch = python.watch((progress) => {
      // Drawing every chunk would take time from the start that it reports on.
      if (Math.abs(progress - this.progress) < PROGRESS_STEP) return;
      this.progress = progress;
      this.#onChange();
    });
    try {
      await python.start();
      this.phase = "up";
      this.#up.resolve();
    } catch (error) {
      this.phase = "failed";
      this.cause = causeOf(error);
    }
    unwatch();
    this.#onChange();
  }
}
