import { drawOdds } from "../../board/odds.js";
import { Review } from "../../engine/review.js";
import { Transcript } from "../../engine/transcript.js";
import { reviewGame } from "../../ledger/coaching.js";
import { sentence } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { Playhead } from "./playhead.js";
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
  #playhead = new Playhead();
  #showsOdds = true;
  #closed = false;
  #timer = 0;
  /** @type {Walker | null} */
  #walker = null;
  #stage;
  #game;
  #frame;
  #review;
  #pauses;
  #own;
  #label;
  #parts;

  /**
   * @param {Stage} stage
   * @param {ReplayStart} start
   */
  constructor(stage, { game, forms, inHand, own, title, feedsPractice, pauses, frame, walk }) {
    this.#stage = stage;
    this.#game = new Transcript().plus(game);
    this.#frame = frame;
    this.#pauses = pauses;
    this.#wanted = frame.step;
    this.#walker = walk && new Walker(walk, stage);
    this.#own = own;
    this.#label = inHand ? null : stage.voice.label("replay.name");
    /** @type {Sharing} */
    this.sharing = {
      forms,
      export: (form) => this.#game.ask("replay.export", { form, step: this.#frame.step }),
    };
    const playBoard = () =>
      stage.offerBoard((identity) => this.#game.ask("play.retry", { identity }));
    const playOn = () => {
      const { step } = this.#frame;
      this.#run(false);
      return stage.offerBoard((identity) => this.#game.ask("play.onward", { step, identity }));
    };
    const analyse = async () =>
      stage.visit(await this.#game.ask("study.of_frame", { step: this.#frame.step }));
    const [mayHelp, mayChangeBoard] = [stage.offers("help"), stage.offers("level")];
    this.#parts = replayPanel(stage.voice, {
      run: (playing) => this.#run(playing),
      jump: (step) => this.#jump(step),
      skips: {
        nextSpeed: () => this.#nextSpeed(),
        nextMistake: () => {
          const { faults } = this.#review;
          return this.#jump(faults.find((step) => step > this.#wanted) ?? faults[0]);
        },
        nextPause: () => this.#jump(pauses[(pauses.indexOf(this.#wanted) + 1) % pauses.length]),
      },
      toggleOdds: () => this.#toggleOdds(),
      toggleWalk: () => stage.attempt(this.#toggleWalk()),
      playOn: mayHelp && (inHand || mayChangeBoard) ? playOn : null,
      analyse: mayHelp ? () => stage.attempt(analyse()) : null,
      leave: () => stage.leave(),
      playBoard: mayChangeBoard && !inHand ? playBoard : null,
      title,
    });
    this.panel = this.#parts.root;
    this.#review = new Review(this.#game);
    this.#review.run(() => !this.#closed, stage.draw).catch(stage.report);
    if (feedsPractice) reviewGame(stage.ledger, this.#game).catch(stage.report);
  }

  get scene() {
    const { rows, minesLeft, untilMs, odds, remark } = this.#frame;
    const walker = this.#walker;
    return {
      rows,
      minesLeft,
      seconds: Math.floor(
        Math.min(untilMs, this.#playhead.running ? this.#playhead.ms : untilMs) / 1000,
      ),
      highlights: (walker ?? remark).highlights,
      sketch: walker?.sketch,
      odds: this.#showsOdds && !walker ? drawOdds(odds) : null,
      label: this.#label?.(),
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
      playing: this.#playhead.running,
      speed: this.#playhead.speed,
      hasPauses: this.#pauses.length > 0,
      showsOdds: this.#showsOdds,
      walker: this.#walker,
    });
  }

  close() {
    this.#closed = true;
    this.#playhead.stop();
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
    if (this.#playhead.running) this.#play();
    else if (isStillWanted) this.#walker = new Walker(walk, this.#stage);
  }

  /** @param {number} step */
  async #jump(step) {
    this.#run(false);
    await this.#stage.attempt(this.#seek(step));
    if (this.#seeking || this.#closed) return;
    this.#play(); // Play may have been pressed meanwhile
    const { mark, remark, total } = this.#frame;
    const place = mark
      ? sentence("replay.said-step", { step: this.#frame.step + 1, total, mark })
      : sentence("replay.said-end");
    this.#stage.announce([...place, ...remark.spoken]);
  }

  /** @param {boolean} playing */
  async #run(playing) {
    clearTimeout(this.#timer);
    this.#playhead.stop();
    this.#walker = null;
    if (playing) {
      // The board before the move is on show already, so playing begins with that move.
      const isOver = this.#wanted >= this.#frame.total;
      this.#playhead.runFrom(isOver ? 0 : this.#frame.untilMs);
      if (isOver) await this.#seek(0).catch(this.#stage.report);
      this.#play();
    }
    this.#stage.draw();
  }

  #nextSpeed() {
    this.#playhead.nextSpeed();
    this.#play();
    this.#stage.draw();
  }

  /** Show the next move if its time has come, and wait for the one after. */
  async #play() {
    const playhead = this.#playhead;
    if (!playhead.running || this.#seeking) return;
    try {
      if (playhead.ms >= this.#frame.untilMs) await this.#seek(this.#frame.step + 1);
    } catch (error) {
      playhead.stop();
      this.#stage.report(error);
    }
    if (this.#frame.step >= this.#frame.total) playhead.stop();
    this.#stage.draw();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#play(), playhead.waitFor(this.#frame.untilMs));
  }

  /** Scrubbing outruns Python, so only the latest step is asked for. @param {number} step */
  async #seek(step) {
    this.#wanted = Math.max(0, Math.min(this.#frame.total, step));
    this.#walker = null;
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.#frame.step !== this.#wanted && !this.#closed) {
        this.#frame = await this.#game.ask("replay.frame", { step: this.#wanted, own: this.#own });
        this.#stage.draw();
      }
    } finally {
      this.#seeking = false;
    }
    const { focus } = this.#frame.remark;
    if (focus && !this.#closed) this.#stage.panTo(focus);
  }
}
