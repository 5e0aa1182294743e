import { button } from "../controls.js";
import { h } from "../dom.js";
import { pointingAt } from "../scene.js";
import { describeHint } from "../speech.js";
import { REPLAY } from "../text.js";

/** @import { Frame, Hint, Visit } from "../views.js" */

/**
 * A position from a file, with its odds and a hint.
 * @implements {Visit}
 */
export class Study {
  label = REPLAY.position;
  game = null;

  /**
   * @param {import("../app.js").App} app
   * @param {Frame & {hint: Hint | null}} position
   */
  constructor(app, { rows, minesLeft, odds, hint }) {
    const highlights = hint ? pointingAt(hint.cell, hint.clues) : [];
    this.scene = { rows, minesLeft, odds, highlights, seconds: 0 };
    this.root = h(
      "div",
      { class: "visit" },
      h(
        "div",
        { class: "tools" },
        button("leave", REPLAY.leave, () => app.setVisit(null)),
      ),
      h("p", { class: "line strong" }, hint?.text ?? REPLAY.cleared),
    );
    app.screen.say(hint ? describeHint(hint, true) : REPLAY.cleared);
  }

  draw() {}

  close() {}
}
