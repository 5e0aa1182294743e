import { askLater } from "./jobs.js";

/**
 * @import { Mark, Message, Progress, Slice } from "./bridge.js"
 * @import { Transcript } from "./transcript.js"
 */

/** Painting a large board takes longer than a slice, and holds up the next one. */
const PROGRESS_MS = 250;

/** Python's judgement of a finished game, as far as it has come. */
export class Review {
  /** @type {Mark[]} */
  marks = [];
  /** The moves that were mistakes or needless guesses. @type {number[]} */
  faults = [];
  /** Those that were forced guesses. @type {number[]} */
  guesses = [];
  total = 0;
  /** Null until every move is judged. @type {Message[] | null} */
  luck = null;
  /** @type {Progress | null} */
  #next = null;
  #isRunning = false;
  #transcript;

  /**
   * @param {Transcript} transcript
   * @param {Slice | null} first if it came with the last move
   */
  constructor(transcript, first = null) {
    this.#transcript = transcript;
    if (first) this.#add(first);
  }

  /** From 0 to 1. */
  get progress() {
    return this.total && this.marks.length / this.total;
  }

  /**
   * Go on from where it stopped, for as long as anyone is looking.
   * @param {() => boolean} isWanted
   * @param {() => void} onProgress
   */
  async run(isWanted, onProgress) {
    if (this.#isRunning) return;
    this.#isRunning = true;
    let shownAt = -Infinity;
    try {
      while (!this.luck && isWanted()) {
        this.#add(await this.#transcript.ask("replay.review", { progress: this.#next }, askLater));
        if (!this.luck && performance.now() - shownAt < PROGRESS_MS) continue;
        shownAt = performance.now();
        onProgress();
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** @param {Slice} slice */
  #add({ marks, faults, guesses, total, next, luck }) {
    this.marks.push(...marks);
    this.faults.push(...faults);
    this.guesses.push(...guesses);
    this.total = total;
    this.#next = next;
    this.luck = next ? null : luck;
  }
}
