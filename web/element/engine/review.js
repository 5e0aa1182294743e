/**
 * @import { Mark, Message, Progress, Slice } from "./bridge.js"
 * @import { Transcript } from "./transcript.js"
 */

/** Python's judgement of a finished game. It comes in slices, so other requests get in between. */
export class Review {
  /** @type {Mark[]} */
  marks = [];
  total = 0;
  /** Null until every move is judged. @type {Message[] | null} */
  luck = null;
  /** @type {Progress | null} */
  #next = null;
  #running = false;
  #transcript;

  /**
   * @param {Transcript} transcript
   * @param {Slice | null} first if it came with the last move
   */
  constructor(transcript, first = null) {
    this.#transcript = transcript;
    if (first) this.#add(first);
  }

  /** The moves so far that were mistakes or needless guesses. */
  get faults() {
    return this.marks.flatMap((mark, step) =>
      mark === "mistake" || mark === "needless" ? step : [],
    );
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
    if (this.#running) return;
    this.#running = true;
    try {
      let slice = this.#askNext(isWanted);
      while (slice) {
        this.#add(await slice);
        // Asked for first, so that Python works while the page draws.
        slice = this.#askNext(isWanted);
        onProgress();
      }
    } finally {
      this.#running = false;
    }
  }

  /** @param {() => boolean} isWanted */
  #askNext(isWanted) {
    if (this.luck || !isWanted()) return null;
    return this.#transcript.ask("replay.review", { progress: this.#next });
  }

  /** @param {Slice} slice */
  #add({ marks, total, next, luck }) {
    this.marks.push(...marks);
    this.total = total;
    this.#next = next;
    this.luck = next ? null : luck;
  }
}
