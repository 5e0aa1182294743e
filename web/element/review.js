import { ask } from "./engine.js";

/** @import { Step, Verdict } from "./views.js" */

/** Python's judgement of a finished game. It comes in slices, so other requests get in between. */
export class Review {
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Step[]} */
  steps = [];
  total = 0;
  /** Empty until every move is judged. */
  luck = "";
  #stopped = false;

  /** @param {string} record */
  constructor(record) {
    this.record = record;
  }

  /** The sentence that says what happened. */
  get summary() {
    return this.verdict?.text ?? this.luck;
  }

  /** @param {() => void} onProgress */
  async run(onProgress) {
    const { record } = this;
    this.verdict = (await ask("verdict", { record })).verdict;
    for (let from = null; !this.#stopped && !this.luck; ) {
      onProgress();
      const slice = await ask("review", { record, from });
      this.steps.push(...slice.steps);
      this.total = slice.total;
      this.luck = slice.luck ?? "";
      from = slice.next;
    }
    if (!this.#stopped) onProgress();
  }

  stop() {
    this.#stopped = true;
  }
}
