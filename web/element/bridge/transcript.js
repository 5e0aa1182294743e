import { ask } from "./ask.js";
import { Refusal } from "./refusal.js";

/** @import { Addition, Requests, GameRef } from "./bridge.js" */

/** @typedef {{[Op in keyof Requests]: Requests[Op]["fields"] extends {game: GameRef} ? Op : never}[keyof Requests]} GameOp */

/** A game as text that only grows. The page never reads it: it stores it and hands it back. */
export class Transcript {
  constructor(text = "", revision = "") {
    this.text = text;
    this.revision = revision;
  }

  /** @param {Addition} addition */
  plus({ lines, revision }) {
    return new Transcript(this.text + lines, revision);
  }

  /**
   * A request about this game. Only a Python that does not have it, as after a restart, is sent it.
   * @template {GameOp} Op
   * @param {Op} op
   * @param {Omit<Requests[Op]["fields"], "game">} fields
   * @param {typeof ask} [sender] `askLater`, for background work
   */
  async ask(op, fields, sender = ask) {
    const send = (/** @type {string | null} */ transcript) => {
      const game = { revision: this.revision, transcript };
      return sender(op, /** @type {Requests[Op]["fields"]} */ ({ ...fields, game }));
    };
    try {
      return await send(null);
    } catch (error) {
      if (error instanceof Refusal && error.kind === "UnknownGameError") return send(this.text);
      throw error;
    }
  }
}
