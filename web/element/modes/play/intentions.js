/** What the player can mean in play, each as one request. This part loads with Python. */

import { ask, newIdentity } from "../../engine/ask.js";
import { Refusal } from "../../engine/refusal.js";
import { encode } from "../../ui/files.js";
import { sound } from "../../ui/sounds.js";
import { sentence } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { Session } from "./session.js";

export { laterPanel } from "./later-panel.js";

/**
 * @import { Cue, Identity, Played, Press } from "../../engine/bridge.js"
 * @import { Chosen } from "../../storage/choices.js"
 * @import { Stage } from "../mode.js"
 * @import { Hand } from "./hand.js"
 * @import { Surroundings } from "./play.js"
 */

const DOUBLE_PRESS_MS = 500;
const FINISHED_NUMBERS_BEFORE_TIP = 3;

export class Intentions {
  #broughtBackAt = -Infinity;
  #finishedNumbers = 0;
  #hand;
  #stage;
  #with;

  /**
   * @param {Hand} hand
   * @param {Stage} stage
   * @param {Surroundings} surroundings
   */
  constructor(hand, stage, surroundings) {
    this.#hand = hand;
    this.#stage = stage;
    this.#with = surroundings;
    this.session = new Session(hand, stage, surroundings);
  }

  get #game() {
    return this.session.transcript;
  }

  /** @param {boolean} resume whether to look for a saved game */
  async arrive(resume) {
    await this.session.open(resume);
    this.session.fileLeftovers();
    await this.session.showHostsVisit();
  }

  /** @param {string} [level] as it was when chosen, since a reply may have changed it meanwhile */
  async newGame(level) {
    if (level) this.#with.choices.now.level = level;
    this.#with.notices.clearPassing();
    this.#begin(await this.session.deal());
  }

  /**
   * Start a game with other choices, or reject with Python's refusal and change nothing.
   * @param {Partial<Chosen>} changes
   * @param {AbortSignal} signal
   */
  async tryNewGame(changes, signal) {
    const deal = { ...this.#with.deal(), ...changes };
    await this.playBoard(async (identity) => {
      const played = await ask("play.new", { deal, identity });
      signal.throwIfAborted();
      this.#with.choices.choose(changes);
      this.#with.dropBoard();
      return played;
    });
  }

  retry() {
    return this.playBoard((identity) => this.#game.ask("play.retry", { identity }));
  }

  /** @param {(identity: Identity) => Promise<Played>} deal */
  async playBoard(deal) {
    const played = await deal(newIdentity());
    this.#with.notices.clearPassing();
    this.#begin(played);
  }

  /** @param {Played} played */
  #begin(played) {
    this.#stage.leave();
    this.session.begin(played);
  }

  /**
   * @param {Press} press
   * @param {number} boardNumber of the board that it was made on
   */
  async click(press, boardNumber) {
    const hand = this.#hand;
    if (boardNumber !== hand.boardNumber) return;
    hand.undealt = null;
    try {
      const played = await this.session.move((turn) =>
        this.#game.ask("play.click", { turn, press }),
      );
      if (played?.cue) this.#follow(played.cue);
    } catch (error) {
      if (!(error instanceof Refusal && error.kind === "DealingError")) throw error;
      hand.undealt = { cell: press.cell, cause: error.words };
      this.#stage.announce(error.words);
    } finally {
      hand.waiting.shift();
    }
  }

  /** @param {Cue} cue */
  #follow(cue) {
    const { choices, notices } = this.#with;
    if (choices.now.sound) sound(cue);
    if (cue === "won") this.#stage.celebrate();
    if (cue !== "finished-number" || choices.now.toldOfChording) return;
    if (++this.#finishedNumbers < FINISHED_NUMBERS_BEFORE_TIP) return;
    choices.choose({ toldOfChording: true });
    notices.add(sentence("notice.clear-around"));
  }

  async undo() {
    const { view, previous } = this.#hand;
    // The second half of a double press would take a move back, and so make it a helped game.
    if (!previous && performance.now() - this.#broughtBackAt < DOUBLE_PRESS_MS) return;
    if (view.canUndo) await this.session.move((turn) => this.#game.ask("play.undo", { turn }));
    else if (previous) {
      await this.session.bringBack();
      this.#broughtBackAt = performance.now();
    }
  }

  /** The first press shows where to look, the second the answer, and each further one a step. */
  async hint() {
    const [hand, stage] = [this.#hand, this.#stage];
    if (hand.walker) hand.walker.forward();
    else if (hand.hint) hand.walker = new Walker(hand.hint.answer, stage);
    else if (hand.playing) {
      const played = await this.session.move((turn) => this.#game.ask("play.hint", { turn }));
      if (!played?.hint) return;
      hand.hint = played.hint;
      hand.remark = played.hint.look;
      stage.announce(hand.remark.spoken);
      if (hand.remark.focus) stage.panTo(hand.remark.focus);
    }
  }

  async toggleOdds() {
    const hand = this.#hand;
    if (!hand.playing) return;
    if (hand.wantsOdds) hand.odds = null;
    else await this.session.move((turn) => this.#game.ask("play.odds", { turn }));
    hand.wantsOdds = hand.odds !== null;
  }

  async replay(atTheLoss = false) {
    await this.#stage.visit(await this.#game.ask("replay.start", { atTheLoss }));
  }

  /** @param {string} title */
  boast(title) {
    return this.#game.ask("play.boast", { title });
  }

  /** Read a link, a file or pasted text. @param {string | Blob} source */
  async read(source) {
    return ask("files.load", { data: await encode(source), identity: newIdentity() });
  }

  /** @param {import("../mode.js").Consultation} task */
  async consult(task) {
    await this.session.follow();
    const helped = await task(this.#game, this.#hand.clock.ms);
    if (helped) await this.session.move(async () => helped);
  }

  /** @param {import("../../engine/bridge.js").Form} form */
  export(form) {
    return this.#game.ask("play.export", { form });
  }
}
