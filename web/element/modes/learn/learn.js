import { ask, newIdentity } from "../../engine/ask.js";
import { occasionOf } from "../../ledger/coaching.js";
import { sentence } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { learnPanel } from "./learn-panel.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Sheet } from "../../engine/bridge.js"
 * @import { Mode, Stage } from "../mode.js"
 */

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
    this.#parts = learnPanel(stage.voice, {
      onward: () => this.#onward(),
      hint: () => this.commands.hint.run(),
      showMe: () => this.#showMe(),
      showAll: () => stage.showDialog("learn"),
      playDeep: stage.offers("level") ? () => stage.offerGrade("deep") : null,
      leave: stage.leave,
    });
    this.panel = this.#parts.root;
    this.#show(start, true);
    queueMicrotask(() => this.#passFocus(true)); // once the panel is in the page
  }

  get scene() {
    const { board, walkBoards, place, outcome } = this.#sheet;
    const walker = this.#walker;
    return {
      ...(walker ? walkBoards[walker.at] : board),
      seconds: 0,
      odds: null,
      highlights: walker?.highlights ?? [],
      sketch: walker?.sketch,
      label: this.#stage.voice.say(place.lesson ? "learn.lesson" : "learn.practice"),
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
      this.#walker && this.#sheet.outcome !== "wrong"
        ? this.#walker.forward()
        : this.#turn(({ place }) => ask("learn.hint", { place, identity: newIdentity() }));
    return {
      flagMode: { run: toggle, enabled, on: this.#flagMode },
      hint: { run: hint, enabled: enabled || this.#walker !== null },
      // New game would look like a restart of the task, but would end the game in hand.
      newGame: { run() {}, enabled: false },
    };
  }

  get onGesture() {
    if (!this.#sheet.takesMoves)
      return this.#sheet.outcome === "open" ? () => this.#sayNotYet() : null;
    const flagMode = this.#flagMode;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) =>
      this.#turn(({ place, takesMoves }) =>
        takesMoves
          ? ask("learn.press", { place, gesture, cell, flagMode, identity: newIdentity() })
          : null,
      );
  }

  draw() {
    this.#parts.draw(this.#sheet, this.#walker);
  }

  close() {
    this.#closed = true;
  }

  #sayNotYet() {
    this.#sheet = { ...this.#sheet, words: sentence("learn.not-yet") };
    this.#stage.announce(this.#sheet.words);
    this.#stage.draw();
  }

  #onward() {
    const { ledger } = this.#stage;
    return this.#turn(
      async ({ place }) =>
        ledger.ask("learn.onward", { place, occasion: await occasionOf(ledger) }),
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
      if (!this.#closed) this.#passFocus(isNewBoard);
      if (sheet.learnt) this.#stage.ledger.add(sheet.learnt).catch(this.#stage.report);
    });
    this.#queue = done.catch(() => {});
    return this.#stage.attempt(done);
  }

  /** Move the focus to where the next press will be. @param {boolean} isNewBoard */
  #passFocus(isNewBoard) {
    const { takesMoves, outcome } = this.#sheet;
    if (outcome === "solved") this.#parts.offerOnward();
    else if (outcome === "open" && this.#walker?.isStepped) this.#stage.focus(this.#walker.next);
    else if (takesMoves && (isNewBoard || this.#walker)) this.#stage.focus();
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} isNewBoard
   */
  #show(sheet, isNewBoard) {
    const { title, words, walk, walkWaits, onward } = sheet;
    const { sayAll } = this.#stage.voice;
    this.#sheet = sheet;
    if (isNewBoard) {
      this.#boardNumber += 1;
      this.#flagMode = false;
    }
    const preface = isNewBoard
      ? [{ id: "learn.said-title", args: { title: sayAll([title]) } }, ...words]
      : words;
    const finish = onward
      ? { label: () => sayAll([onward]), run: () => this.#onward() }
      : undefined;
    this.#walker = walk && !walkWaits ? new Walker(walk, this.#stage, { preface, finish }) : null;
    if (!this.#walker) this.#stage.announce(preface);
  }
}
