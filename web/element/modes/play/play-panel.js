import { toggle } from "../../ui/controls.js";
import { h, setAttribute, setText, show } from "../../ui/dom.js";
import { addStyles } from "../../ui/styles.js";
import { sentence } from "../../ui/words.js";
import css from "./play.css";

addStyles(css);

/**
 * Under the board: the choice of no guessing and a line of guidance. `later-panel.js` adds the rest.
 * @param {import("./hand.js").Hand} hand
 * @param {import("../mode.js").Stage} stage
 * @param {import("./play.js").Surroundings} surroundings
 */
export function playPanel(hand, stage, { launch, choices, chooseNoGuess }) {
  const { say, sayAll, label } = stage.voice;
  const noGuess = toggle("no-guess", label("bar.no-guess"), chooseNoGuess);
  const best = h("span", { class: "best", "data-figure": "best" });
  const line = h("p", { class: "line" });
  const progress = h("progress", { "aria-label": label("play.progress") });
  const during = h(
    "div",
    { class: "play" },
    h("div", { class: "tools" }, noGuess.root, best),
    line,
    progress,
  );

  /**
   * @param {number} score the best
   * @param {import("../../ui/words.js").Words} [guidance] once there is more to say than the view's
   */
  function draw(score, guidance = hand.view.guidance ? [hand.view.guidance] : []) {
    const { phase } = launch;
    show(during, !hand.view.result);
    show(noGuess.root, hand.view.untouched && stage.offers("level"));
    noGuess.input.checked = choices.now.noGuess;
    setText(best, score ? say("play.best", { best: score }) : "");
    const waiting = hand.opening ? "play.opening" : phase === "loading" && "play.loading";
    setText(line, phase === "failed" ? "" : sayAll(waiting ? sentence(waiting) : guidance));
    show(progress, phase === "loading");
    setAttribute(progress, "value", launch.progress);
  }
  return { root: h("div", {}, during), during, best, line, draw };
}
