import { button } from "../../ui/controls.js";
import { h, setAttribute, setText, show } from "../../ui/dom.js";
import { figures, toSeconds } from "../../ui/figures.js";
import { drawIcons, ICONS } from "../../ui/icons.js";
import { addStyles } from "../../ui/styles.js";
import { say, sayAll, sentence } from "../../ui/words.js";
import css from "./result.css";

/** @import { Result } from "../../engine/bridge.js" */

const { again } = drawIcons({
  again: { stroke: "M19.5 13.5a7.7 7.7 0 1 1-1.8-6.7L20 9.5M20 4v5.5h-5.5" },
});

addStyles(css);

/**
 * Under the board once the game has ended.
 * @param {import("./hand.js").Hand} hand
 * @param {import("../../storage/results.js").Results} results
 * @param {(task: (to: import("./intentions.js").Intentions) => unknown) => unknown} attempt
 */
export function resultPanel(hand, results, attempt) {
  const intend = (/** @type {"newGame" | "replay" | "retry" | "undo" | "showMe"} */ name) => () =>
    attempt((to) => to[name]());
  const headline = h("strong");
  const score = h("span", { "data-figure": "score" });
  const best = h("span", { class: "best" });
  const summary = h("span", { "aria-live": "polite" });
  const judging = h("progress", { "aria-label": say("luck.judging") });
  const numbers = h("div");
  const undo = button("undo-loss", say("play.undo"), intend("undo"), {
    icon: ICONS.undo,
    look: "quiet",
  });
  const showMe = button("show-me", say("walk.show"), intend("showMe"), { look: "quiet offer" });
  const root = h(
    "div",
    { class: "result", part: "result", hidden: true },
    h("p", { class: "headline" }, headline, score, best),
    h(
      "div",
      { class: "tools" },
      button("play-again", say("bar.new-game"), intend("newGame"), { look: "primary" }),
      button("replay", say("result.replay"), intend("replay"), { icon: ICONS.play, look: "quiet" }),
      button("retry", say("result.retry"), intend("retry"), { icon: again, look: "quiet" }),
      undo,
    ),
    h("p", { class: "line strong" }, summary, " ", showMe),
    judging,
    numbers,
  );
  /** @type {Result | null} */
  let shown = null;

  function draw() {
    const { view, beaten, remark, review } = hand;
    const { result } = view;
    show(root, result);
    if (!result) return;
    setText(headline, say(view.status === "won" ? "result.won" : "result.lost"));
    setText(score, say("result.score", { score: result.score }));
    setText(best, beaten ? say("result.new-best") : say("play.best", { best: results.best }));
    best.classList.toggle("beaten", beaten);
    const happened = review ? (review.luck ?? sentence("luck.judging")) : (remark?.words ?? []);
    setText(summary, sayAll(result.unranked ? [...happened, result.unranked] : happened));
    show(judging, review && !review.luck);
    setAttribute(judging, "value", review?.progress);
    show(showMe, view.status === "lost");
    show(undo, view.canUndo);
    if (result !== shown) numbers.replaceChildren(figuresOf(result));
    shown = result;
  }
  return { root, draw };
}

/** @param {Result} result */
function figuresOf({ ms, solved, bbbv, perSecond, efficiency }) {
  return figures([
    [say("result.time"), say("result.seconds", { seconds: toSeconds(ms) })],
    [say("result.bbbv"), solved === bbbv ? bbbv : say("result.part-solved", { solved, bbbv })],
    [say("result.speed"), perSecond === null ? "–" : say("result.per-second", { rate: perSecond })],
    [say("result.efficiency"), say("result.share", { share: efficiency })],
  ]);
}
