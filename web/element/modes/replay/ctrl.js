import { drawOdds } from "../../board/odds.js";
import { Trail } from "../../board/trail.js";
import { Review } from "../../bridge/review.js";
import { SpeedStudy } from "../../bridge/speed-study.js";
import { Transcript } from "../../bridge/transcript.js";
import { sentence } from "../../i18n/words.js";
import { reviewGame } from "../../ledger/coaching.js";
import { ProofSteps } from "../../proof-steps/ctrl.js";
import { Playhead } from "./playhead.js";

/**
 * @import { ReplayStart, ShownSaving } from "../../bridge/bridge.js"
 * @import { Mode, Page, Scene, Sharing } from "../mode.js"
 */

/**
 * A finished game, move by move. Step n shows the board that the player faced before move n + 1.
 * @implements {Mode}
 */
export class Ctrl {
  playhead = new Playhead();
  showsPath = false;
  /** @type {ShownSaving | undefined} */
  #saving;
  #isSeeking = false;
  #showsOdds = false;
  /** The clock where Pause has stopped it, until another move is on show. @type {number | null} */
  #pausedAtMs = null;
  #isClosed = false;
  #timer = 0;
  #animation = 0;
  #game;
  #trail;

  /**
   * @param {Page} page
   * @param {ReplayStart & {saving?: ShownSaving}} start
   */
  constructor(page, start) {
    this.page = page;
    this.start = start;
    this.frame = start.frame;
    this.odds = drawOdds(start.frame.odds);
    /** Ahead of the frame while Python is being asked for it. */
    this.wanted = start.frame.step;
    this.steps = start.explanation && new ProofSteps(start.explanation, page);
    this.#game = new Transcript().plus(start.game);
    /** @type {Sharing} */
    this.sharing = {
      forms: start.forms,
      export: (form) => this.#game.ask("replay.export", { form, step: this.frame.step }),
    };
    this.review = new Review(this.#game);
    this.study = new SpeedStudy(this.#game);
    this.#trail = new Trail(start.cursor);
    if (!start.isRoute) this.review.run(() => !this.#isClosed, page.redraw).catch(page.report);
    if (start.saving) queueMicrotask(() => this.jump(start.frame.step, start.saving));
    if (start.feedsPractice) reviewGame(page.ledger, this.#game).catch(page.report);
  }

  /** What is said of the board on show. */
  get remark() {
    return this.#saving?.step === this.frame.step ? this.#saving.remark : this.frame.remark;
  }

  /** @returns {Scene} */
  get scene() {
    const [{ steps }, { rows, minesLeft }] = [this, this.frame];
    this.#drawTrail();
    return {
      rows,
      minesLeft,
      seconds: Math.floor(this.#nowMs / 1000),
      highlights: (steps?.step ?? this.remark).highlights,
      sketch: steps
        ? steps.sketch
        : this.showsPath || this.#trail.hasCursor
          ? this.#trail.root
          : null,
      odds: this.#showsOdds && !steps ? this.odds : null,
      label: this.start.isRoute ? "speed.route" : this.start.inHand ? undefined : "replay.name",
    };
  }

  get commands() {
    return {
      odds: { run: () => this.#toggleOdds(), enabled: true, on: this.#showsOdds },
      newGame: { run: () => this.page.play.newGame(), enabled: true },
    };
  }

  /** Where in the game this is, for a screen reader. */
  get place() {
    const { step, total, mark } = this.frame;
    return mark
      ? sentence(this.start.isRoute ? "replay.step" : "replay.said-step", {
          step: step + 1,
          total,
          mark,
        })
      : sentence("replay.said-end");
  }

  close() {
    this.#isClosed = true;
    this.playhead.stop();
    clearTimeout(this.#timer);
  }

  togglePath() {
    this.showsPath = !this.showsPath;
    this.page.redraw();
  }

  playBoard() {
    return this.page.play.offerBoard((identity) => this.#game.ask("play.retry", { identity }));
  }

  playOn() {
    const { step } = this.frame;
    this.run(false);
    return this.page.play.offerBoard((identity) =>
      this.#game.ask("play.onward", { step, identity }),
    );
  }

  analyse() {
    return this.page.attempt(
      this.#game.ask("study.of_frame", { step: this.frame.step }).then(this.page.show),
    );
  }

  /** @param {number[]} steps */
  jumpToNextOf(steps) {
    return this.jump(steps.find((step) => step > this.wanted) ?? steps[0]);
  }

  nextPause() {
    const { pauses } = this.start;
    return this.jump(pauses[(pauses.indexOf(this.wanted) + 1) % pauses.length]);
  }

  nextSpeed() {
    this.playhead.nextSpeed();
    this.#play();
    this.page.redraw();
  }

  async toggleSteps() {
    const step = this.steps ? null : this.frame.toExplain;
    this.run(false);
    if (step === null) return;
    const explain = async () => {
      const [proof] = await Promise.all([
        this.#game.ask("replay.explain", { step }),
        this.#seek(step),
      ]);
      const isStillWanted = this.frame.step === step && this.wanted === step && !this.#isClosed;
      if (this.playhead.running) this.#play();
      else if (isStillWanted) this.steps = new ProofSteps(proof, this.page);
      this.page.redraw();
    };
    await this.page.attempt(explain());
  }

  /**
   * @param {number} step
   * @param {ShownSaving} [saving] to show there
   */
  async jump(step, saving) {
    this.#stop();
    this.#saving = saving;
    await this.page.attempt(this.#seek(step));
    if (this.#isSeeking || this.#isClosed) return;
    this.page.board.announce([...this.place, ...this.remark.spoken]);
    if (saving?.hasProof) return this.toggleSteps();
    this.#play(); // Play may have been pressed meanwhile
    this.page.redraw();
  }

  /** @param {boolean} playing */
  async run(playing) {
    if (this.playhead.running) this.#pausedAtMs = Math.min(this.playhead.ms, this.frame.untilMs);
    this.#stop();
    if (playing) {
      // The board before the move is on show already, so playing begins with that move.
      const isOver = this.wanted >= this.frame.total;
      this.playhead.runFrom(isOver ? 0 : (this.#pausedAtMs ?? this.frame.untilMs));
      if (isOver) await this.#seek(0).catch(this.page.report);
      this.#play();
    }
    this.page.redraw();
  }

  get #nowMs() {
    const [{ untilMs }, { playhead }] = [this.frame, this];
    return Math.min(untilMs, playhead.running ? playhead.ms : (this.#pausedAtMs ?? untilMs));
  }

  /** A cursor moves at every frame, for which the rest of the page need not be drawn. */
  #drawTrail() {
    this.#trail.draw(this.#nowMs, this.showsPath ? this.frame.path : null);
    cancelAnimationFrame(this.#animation);
    if (this.playhead.running && this.#trail.hasCursor)
      this.#animation = requestAnimationFrame(() => this.#drawTrail());
  }

  #stop() {
    clearTimeout(this.#timer);
    this.playhead.stop();
    this.steps = null;
  }

  #toggleOdds() {
    this.#showsOdds = !this.#showsOdds || this.steps !== null;
    this.steps = null;
    this.page.redraw();
  }

  /** Show the next move if its time has come, and wait for the one after. */
  async #play() {
    const { playhead } = this;
    if (!playhead.running || this.#isSeeking) return;
    try {
      if (playhead.ms >= this.frame.untilMs) await this.#seek(this.frame.step + 1);
    } catch (error) {
      playhead.stop();
      this.page.report(error);
    }
    if (this.frame.step >= this.frame.total) playhead.stop();
    this.page.redraw();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#play(), playhead.waitFor(this.frame.untilMs));
  }

  /** Scrubbing outruns Python, so only the latest step is asked for. @param {number} step */
  async #seek(step) {
    this.wanted = Math.max(0, Math.min(this.frame.total, step));
    this.steps = this.#pausedAtMs = null;
    if (this.#isSeeking) return;
    this.#isSeeking = true;
    try {
      while (this.frame.step !== this.wanted && !this.#isClosed) {
        this.frame = await this.#game.ask("replay.frame", {
          step: this.wanted,
          own: this.start.own,
        });
        this.odds = drawOdds(this.frame.odds);
        const { focus } = this.frame.remark;
        if (focus && this.frame.step === this.wanted && !this.#isClosed)
          this.page.board.panTo(focus);
        this.page.redraw();
      }
    } finally {
      this.#isSeeking = false;
    }
  }
}
