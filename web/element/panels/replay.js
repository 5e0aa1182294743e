import { button, enable } from "../controls.js";
import { focusedIn, h, setAttribute, setText, show, svg } from "../dom.js";
import { ask } from "../engine.js";
import { covered, pointingAt } from "../scene.js";
import { PLAY, REPLAY, SAID } from "../text.js";

/**
 * @import { App } from "../app.js"
 * @import { Review } from "../review.js"
 * @import { Frame, Scene, Step, View, Visit } from "../views.js"
 */

/** Playback keeps the player's rhythm, but does not sit through long thought. */
const GAP_MS = { min: 150, max: 1200 };

/** How tall each mark stands on the timeline, so that colour is not all that tells them apart. */
const MARK_HEIGHTS = { none: 1, unjudged: 1, proven: 2, forced: 5, needless: 7.5, mistake: 10 };

/**
 * A finished game, move by move. Step n shows the board that the player faced before move n + 1.
 * @implements {Visit}
 */
export class Replay {
  #app;
  #review;
  /** @type {Frame} */
  #frame;
  #shown = 0;
  #wanted = 0;
  #seeking = false;
  #playing = false;
  #showOdds = true;
  #timer = 0;
  #marked = 0;

  #play = button("play", REPLAY.play, () => this.#run(true), {
    icon: "play",
    look: "bare primary",
  });
  #pause = button("stop", REPLAY.pause, () => this.#run(false), {
    icon: "pause",
    look: "bare primary",
  });
  #back = button("back", REPLAY.back, () => this.#jump(this.#wanted - 1), {
    icon: "back",
    look: "bare",
  });
  #forward = button("forward", REPLAY.forward, () => this.#jump(this.#wanted + 1), {
    icon: "forward",
    look: "bare",
  });
  #odds = button("replay-odds", PLAY.odds, () => this.#toggleOdds(), {
    icon: "odds",
    look: "bare",
  });
  #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": REPLAY.timeline });
  #marks = svg("svg", { class: "marks", preserveAspectRatio: "none", "aria-hidden": "true" });
  #title = h("strong");
  #mark = h("span", { class: "mark" });
  #detail = h("p", { class: "line strong" });
  #luck = h("p", { class: "line" });

  /**
   * @param {App} app
   * @param {Review} review
   * @param {View} view the game's last
   * @param {(() => unknown) | null} playBoard for someone else's game
   */
  constructor(app, review, view, playBoard) {
    this.#app = app;
    this.#review = review;
    this.game = { record: review.record, view };
    this.label = playBoard && REPLAY.shared;
    this.#frame = { rows: covered(view.rows), minesLeft: view.mines, odds: null };
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
    const leave = button("leave", REPLAY.leave, () => app.setVisit(null), { look: "last" });
    this.root = h(
      "div",
      { class: "visit" },
      h(
        "div",
        { class: "tools" },
        this.#play,
        this.#pause,
        this.#back,
        this.#forward,
        this.#odds,
        leave,
      ),
      h("div", { class: "timeline" }, this.#marks, this.#slider),
      h("p", { class: "caption" }, this.#title, this.#mark),
      this.#detail,
      this.#luck,
      playBoard && button("play-board", REPLAY.playBoard, playBoard),
    );
    if (review !== app.review) review.run(() => app.draw()).catch(app.notices.report);
  }

  /** @returns {Scene} */
  get scene() {
    const { steps } = this.#review;
    const cell = steps[this.#shown]?.cell ?? null;
    const ms = (steps[this.#shown] ?? steps.at(-1))?.atMs ?? 0;
    const odds = this.#showOdds ? this.#frame.odds : null;
    return {
      ...this.#frame,
      odds,
      seconds: Math.floor(ms / 1000),
      highlights: pointingAt(cell, []),
    };
  }

  draw() {
    const { steps, total, luck, verdict } = this.#review;
    const step = steps[this.#shown];
    const ended = total > 0 && this.#shown === total;
    const focused = focusedIn(this.#play) ?? focusedIn(this.#pause);
    show(this.#play, !this.#playing);
    show(this.#pause, this.#playing);
    if (focused) (this.#playing ? this.#pause : this.#play).focus({ preventScroll: true });
    enable(this.#back, this.#wanted > 0);
    enable(this.#forward, this.#wanted < total);
    setAttribute(this.#odds, "aria-pressed", this.#showOdds);

    const title = ended ? REPLAY.end : REPLAY.step(this.#shown + 1, total);
    const mark = step ? REPLAY.marks[step.mark] : "";
    setText(this.#title, total ? title : "");
    setText(this.#mark, mark);
    setAttribute(this.#mark, "data-mark", step?.mark);
    setText(this.#detail, ended ? (verdict?.text ?? "") : step ? describe(step) : "");
    setText(this.#luck, luck || REPLAY.judging);
    setAttribute(this.#slider, "max", total);
    setAttribute(this.#slider, "aria-valuetext", `${title}. ${mark}`);
    this.#slider.valueAsNumber = this.#wanted;
    this.#drawMarks();
  }

  close() {
    this.#playing = false;
    clearTimeout(this.#timer);
    if (this.#review !== this.#app.review) this.#review.stop();
  }

  /** One path for each kind of mark, however long the game. */
  #drawMarks() {
    const { steps, total } = this.#review;
    if (steps.length === this.#marked) return;
    this.#marked = steps.length;
    const paths = Object.entries(MARK_HEIGHTS).map(([mark, height]) => {
      const ticks = steps.map((step, at) => (step.mark === mark ? `M${at} 10v-${height}` : ""));
      return svg("path", { "data-mark": mark, d: ticks.join("") });
    });
    this.#marks.setAttribute("viewBox", `0 0 ${total} 10`);
    this.#marks.replaceChildren(...paths);
  }

  #toggleOdds() {
    this.#showOdds = !this.#showOdds;
    this.#app.draw();
  }

  /** @param {number} step */
  async #jump(step) {
    this.#run(false);
    await this.#seek(step);
    const said = [this.#title, this.#mark, this.#detail].map((part) => part.textContent);
    this.#app.screen.say(said.filter(Boolean).join(". "));
  }

  /** @param {boolean} playing */
  #run(playing) {
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing) this.#advanceTo(this.#wanted < this.#review.total ? this.#wanted + 1 : 0);
    this.#app.draw();
  }

  /** @param {number} step */
  async #advanceTo(step) {
    await this.#seek(step);
    if (!this.#playing) return;
    if (step >= this.#review.total) return this.#run(false);
    const { steps } = this.#review;
    const gap = (steps[step]?.atMs ?? 0) - (steps[step - 1]?.atMs ?? 0);
    clearTimeout(this.#timer);
    const wait = Math.max(GAP_MS.min, Math.min(GAP_MS.max, gap));
    this.#timer = window.setTimeout(() => this.#advanceTo(step + 1), wait);
  }

  /** Scrubbing outruns Python, so only the latest step is asked for. @param {number} step */
  async #seek(step) {
    this.#wanted = step;
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.#shown !== this.#wanted) {
        const wanted = this.#wanted;
        this.#frame = await ask("frame", { record: this.#review.record, step: wanted });
        this.#shown = wanted;
        this.#app.draw();
      }
      const cell = this.#review.steps[this.#shown]?.cell;
      if (cell && this.#app.visit === this) this.#app.screen.board.panTo(cell);
    } catch (error) {
      this.#app.notices.report(error);
    } finally {
      this.#seeking = false;
    }
  }
}

/** @param {Step} step */
function describe({ action, cell, mark, risk }) {
  const chancy = mark === "forced" || mark === "needless";
  return [`${REPLAY.actions[action]}.`, cell && SAID.cell(cell), chancy && REPLAY.risk(risk)]
    .filter(Boolean)
    .join(" ");
}
