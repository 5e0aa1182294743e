import { button, enable } from "../controls.js";
import { h, setAttribute, setText } from "../dom.js";
import { icon } from "../icons.js";
import { BAR } from "../text.js";

/** The Mines counter, the clock, and the buttons between them. @param {import("../app.js").App} app */
export function statusBar(app) {
  const mines = h("span", { "data-figure": "mines" });
  const seconds = h("span", { "data-figure": "seconds" });
  const flagMode = button("flag-mode", BAR.flagMode, () => app.moves.toggleFlagMode(), {
    icon: "flag",
    look: "bare",
  });
  const newGame = button("new-game", BAR.newGame, () => app.newGame(), {
    icon: "smile",
    look: "bare",
  });
  const pause = button("pause", BAR.pause, () => app.togglePause(), {
    icon: "pause",
    look: "bare",
  });

  /** @type {(name: string, picture: "mine" | "clock", value: Node) => HTMLElement} */
  const counter = (name, picture, value) =>
    h(
      "div",
      { class: "counter", part: "counter", title: name },
      icon(picture),
      h("span", { class: "unseen" }, name),
      value,
    );

  const root = h(
    "div",
    { class: "bar status", part: "status" },
    counter(BAR.mines, "mine", mines),
    // Flag mode is pressed often and fast, so it is kept away from New game.
    h("div", { class: "buttons" }, newGame, pause, flagMode),
    counter(BAR.clock, "clock", seconds),
  );

  /** @param {import("../views.js").Scene} scene */
  function draw(scene) {
    setText(mines, scene.minesLeft);
    setText(seconds, scene.seconds);
    setAttribute(flagMode, "aria-pressed", app.moves.flagMode);
    setAttribute(pause, "aria-pressed", app.session.paused);
    enable(pause, app.session.playing && !app.visit);
  }
  return { root, draw };
}
