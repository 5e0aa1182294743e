import { ask } from "../../engine/ask.js";
import { keepLearnt, occasionOf } from "../../storage/learning.js";
import { say, sayAll } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { learnPanel } from "./learn-panel.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Sheet } from "../../engine/bridge.js"
 * @import { Mode, Stage } from "../mode.js"
 */

const DEEP_BOARD = {
  level: "easy",
  columns: "",
  rows: "",
  mines: "",
  noGuess: true,
  logic: "deep",
  seed: null,
};

/** @type {(stage: Stage, start: Sheet) => Mode} */
export const open = (stage, start) => new Learn(stage, start);

/**
 * A lesson or a run of puzzles. Python sends one sheet after another, and this shows the latest.
 * @implements {Mode}
 */
class Learn {
  sharing = null;
  /** Counts the boards shown, so that a press meant for one is never judged on the next. */
  #boardNumber = 0;
  #flagMode = false;
  #closed = false;
  /** @type {Walker | null} */
  #walker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #stage;
  #sheet;
  #parts;

  /**
   * @param {Stage} stage
   * @param {Sheet} start
   */
  constructor(stage, start) {
    this.#stage = stage;
    this.#sheet = start;
    this.#parts = learnPanel({
      onward: () => this.#onward(),
      hint: () => this.commands.hint.run(),
      showMe: () => this.#showMe(),
      showAll: () => stage.showLearning(),
      playDeep: () =>
        stage.offerBoard((identity) => ask("play.new", { deal: DEEP_BOARD, identity })),
      leave: stage.leave,
    });
    this.panel = this.#parts.root;
    this.#show(start, true);
  }

  get scene() {
    const { rows, walkRows, minesLeft, place, outcome } = this.#sheet;
    const walker = this.#walker;
    return {
      rows: walker ? walkRows : rows,
      minesLeft: minesLeft + (walker ? flagsIn(rows) - flagsIn(walkRows) : 0),
      seconds: 0,
      odds: null,
      highlights: walker?.highlights ?? [],
      sketch: walker?.sketch,
      label: say(place.lesson ? "learn.lesson" : "learn.practice"),
      status: outcome === "solved" ? "solved" : undefined,
      boardNumber: -this.#boardNumber,
    };
  }

  get commands() {
    const enabled = this.#sheet.takesMoves;
    const toggle = () => {
      this.#flagMode = !this.#flagMode;
      this.#stage.draw();
    };
    const hint = () =>
      this.#walker && this.#sheet.outcome === "open"
        ? this.#walker.forward()
        : this.#turn(({ place }) => ask("learn.hint", { place }));
    return { flagMode: { run: toggle, enabled, on: this.#flagMode }, hint: { run: hint, enabled } };
  }

  get onGesture() {
    if (!this.#sheet.takesMoves) return null;
    const flagMode = this.#flagMode;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) =>
      this.#turn(({ place, takesMoves }) =>
        takesMoves ? ask("learn.press", { place, gesture, cell, flagMode }) : null,
      );
  }

  draw() {
    this.#parts.draw(this.#sheet, this.#walker);
  }

  close() {
    this.#closed = true;
  }

  #onward() {
    const { results } = this.#stage;
    return this.#turn(
      ({ place }) => ask("learn.onward", { place, occasion: occasionOf(results) }),
      true,
    );
  }

  #showMe() {
    this.#walker = this.#sheet.walk && new Walker(this.#sheet.walk, this.#stage);
    this.#stage.draw();
  }

  /**
   * Ask for the next sheet, in turn with the presses before, and store what it has taught.
   * @param {(sheet: Sheet) => Promise<Sheet> | null} send
   */
  #turn(send, isNewBoard = false) {
    const boardNumber = this.#boardNumber;
    const done = this.#queue.then(async () => {
      const sheet = boardNumber === this.#boardNumber && (await send(this.#sheet));
      if (!sheet) return;
      if (!this.#closed) this.#show(sheet, isNewBoard);
      this.#stage.draw();
      if (isNewBoard && sheet.takesMoves && !this.#closed) this.#stage.focusBoard();
      else if (sheet.outcome === "solved") this.#parts.offerOnward();
      if (sheet.learnt) await keepLearnt(this.#stage.results, sheet.learnt, Date.now());
    });
    this.#queue = done.catch(() => {});
    return this.#stage.attempt(done);
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} isNewBoard
   */
  #show(sheet, isNewBoard) {
    const { title, words, walk, walkWaits, onward } = sheet;
    this.#sheet = sheet;
    if (isNewBoard) {
      this.#boardNumber += 1;
      this.#flagMode = false;
    }
    const preface = isNewBoard
      ? [{ id: "learn.said-title", args: { title: sayAll([title]) } }, ...words]
      : words;
    const finish = onward ? { label: sayAll([onward]), run: () => this.#onward() } : undefined;
    this.#walker = walk && !walkWaits ? new Walker(walk, this.#stage, { preface, finish }) : null;
    if (!this.#walker) this.#stage.announce(preface);
  }
}

/** @param {string[]} rows */
function flagsIn(rows) {
  return rows.join("").split("F").length - 1;
}
