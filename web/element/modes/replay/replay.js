import { drawOdds } from "../../board/odds.js";
import { Review } from "../../engine/review.js";
import { Transcript } from "../../engine/transcript.js";
import { say, sentence } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { replayPanel } from "./replay-panel.js";

/**
 * @import { ReplayStart } from "../../engine/bridge.js"
 * @import { Mode, Sharing, Stage } from "../mode.js"
 */

/** @type {(stage: Stage, start: ReplayStart) => Mode} */
export const open = (stage, start) => new Replay(stage, start);

/**
 * A finished game, move by move. Step n shows the board that the player faced before move n + 1.
 * @implements {Mode}
 */
class Replay {
  /** Ahead of the frame while Python is being asked for it. */
  #wanted = 0;
  #seeking = false;
  #playing = false;
  #showsOdds = true;
  #closed = false;
  #timer = 0;
  /** @type {Walker | null} */
  #walker = null;
  #stage;
  #game;
  #frame;
  #review;
  #label;
  #parts;

  /**
   * @param {Stage} stage
   * @param {ReplayStart} start
   */
  constructor(stage, { game, forms, own, frame, walk }) {
    this.#stage = stage;
    this.#game = new Transcript().plus(game);
    this.#frame = frame;
    this.#wanted = frame.step;
    this.#walker = walk && new Walker(walk, stage);
    this.#label = own ? null : say("replay.name");
    /** @type {Sharing} */
    this.sharing = {
      forms,
      export: (form) => this.#game.ask("replay.export", { form, step: this.#frame.step }),
    };
    const playBoard = () =>
      stage.offerBoard((identity) => this.#game.ask("play.retry", { identity }));
    this.#parts = replayPanel({
      run: (playing) => this.#run(playing),
      jump: (step) => this.#jump(step),
      toggleOdds: () => this.#toggleOdds(),
      toggleWalk: () => stage.attempt(this.#toggleWalk()),
      playOn: () => {
        const { step } = this.#frame;
        this.#run(false);
        return stage.offerBoard((identity) => this.#game.ask("play.onward", { step, identity }));
      },
      leave: () => stage.leave(),
      playBoard: own ? null : playBoard,
    });
    this.panel = this.#parts.root;
    this.#review = new Review(this.#game);
    this.#review.run(() => !this.#closed, stage.draw).catch(stage.report);
  }

  get scene() {
    const { rows, minesLeft, seconds, odds, remark } = this.#frame;
    const walker = this.#walker;
    return {
      rows,
      minesLeft,
      seconds,
      highlights: (walker ?? remark).highlights,
      sketch: walker?.sketch,
      odds: this.#showsOdds && !walker ? drawOdds(odds) : null,
      label: this.#label,
    };
  }

  get commands() {
    return { odds: { run: () => this.#toggleOdds(), enabled: true, on: this.#showsOdds } };
  }

  draw() {
    this.#parts.draw({
      frame: this.#frame,
      review: this.#review,
      wanted: this.#wanted,
      playing: this.#playing,
      showsOdds: this.#showsOdds,
      walker: this.#walker,
    });
  }

  close() {
    this.#closed = true;
    this.#playing = false;
    clearTimeout(this.#timer);
  }

  #toggleOdds() {
    this.#showsOdds = !this.#showsOdds || this.#walker !== null;
    this.#walker = null;
    this.#stage.draw();
  }

  async #toggleWalk() {
    const step = this.#walker ? null : this.#frame.toExplain;
    this.#walker = null;
    if (step === null) return;
    this.#run(false);
    const [walk] = await Promise.all([
      this.#game.ask("replay.explain", { step }),
      this.#seek(step),
    ]);
    const isStillWanted = this.#frame.step === step && this.#wanted === step && !this.#closed;
    if (isStillWanted) this.#walker = new Walker(walk, this.#stage);
  }

  /** @param {number} step */
  async #jump(step) {
    this.#run(false);
    await this.#stage.attempt(this.#seek(step));
    if (this.#seeking || this.#closed) return;
    const { mark, remark, total } = this.#frame;
    const place = mark
      ? sentence("replay.said-step", { step: this.#frame.step + 1, total, mark })
      : sentence("replay.said-end");
    this.#stage.announce([...place, ...remark.spoken]);
  }

  /** @param {boolean} playing */
  #run(playing) {
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing) this.#advanceTo(this.#wanted < this.#frame.total ? this.#wanted + 1 : 0);
    this.#stage.draw();
  }

  /** @param {number} step */
  async #advanceTo(step) {
    await this.#seek(step).catch(this.#stage.report);
    if (!this.#playing) return;
    if (step >= this.#frame.total) return this.#run(false);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#advanceTo(step + 1), this.#frame.waitMs);
  }

  /** Scrubbing outruns Python, so only the latest step is asked for. @param {number} step */
  async #seek(step) {
    this.#wanted = Math.max(0, Math.min(this.#frame.total, step));
    this.#walker = null;
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.#frame.step !== this.#wanted && !this.#closed) {
        this.#frame = await this.#game.ask("replay.frame", { step: this.#wanted });
        this.#stage.draw();
      }
    } finally {
      this.#seeking = false;
    }
    const { focus } = this.#frame.remark;
    if (focus && !this.#closed) this.#stage.panTo(focus);
  }
}
