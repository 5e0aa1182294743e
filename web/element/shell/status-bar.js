import { button, enable } from "../ui/controls.js";
import { h, setAttribute, setText } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";

/**
 * @import { CommandName, Mode, Scene } from "../modes/mode.js"
 * @import { Voice } from "../ui/voice.js"
 */

/**
 * The Mines counter, the clock, and the buttons between them.
 * @param {{newGame: () => unknown, command: (name: CommandName) => unknown, voice: Voice}} actions
 */
export function statusBar({ newGame, command, voice: { label } }) {
  const mines = h("span", { "data-figure": "mines" });
  const seconds = h("span", { "data-figure": "seconds" });
  const look = "bare";
  const face = button("new-game", label("bar.new-game"), newGame, { icon: ICONS.smile, look });
  const faces = { smile: face.children[0], frown: ICONS.frown() };
  const pause = button("pause", label("bar.pause"), () => command("pause"), {
    icon: ICONS.pause,
    look,
  });
  const flagMode = button("flag-mode", label("bar.flag-mode"), () => command("flagMode"), {
    icon: ICONS.flag,
    look,
  });

  /** @type {(name: () => string, picture: Node, value: Node) => HTMLElement} */
  const counter = (name, picture, value) =>
    h(
      "div",
      { class: "counter", part: "counter", title: name },
      picture,
      h("span", { class: "unseen" }, name),
      value,
    );

  // Flag mode is pressed often and fast, so it is kept away from New game.
  const buttons = h("div", { class: "buttons" }, face, pause, flagMode);
  const root = h(
    "div",
    { class: "bar status", part: "status" },
    counter(label("bar.mines"), ICONS.mine(), mines),
    buttons,
    counter(label("bar.clock"), ICONS.clock(), seconds),
  );

  /**
   * @param {Scene} scene
   * @param {Mode["commands"]} commands
   */
  function draw(scene, commands) {
    setText(mines, scene.minesLeft);
    setText(seconds, scene.seconds);
    const mood = faces[scene.status === "lost" ? "frown" : "smile"];
    if (mood.parentNode !== face) face.replaceChildren(mood);
    enable(face, !commands.newGame);
    for (const [control, state] of /** @type {const} */ ([
      [pause, commands.pause],
      [flagMode, commands.flagMode],
    ])) {
      enable(control, state?.enabled);
      setAttribute(control, "aria-pressed", state?.on ?? false);
    }
  }
  return { root, buttons, flagMode, draw };
}
