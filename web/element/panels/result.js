import { button, figures } from "../controls.js";
import { h, setText, show } from "../dom.js";
import { BAR, PLAY, RESULT } from "../text.js";
import { Replay } from "./replay.js";

/** Under the board once the game has ended. @param {import("../app.js").App} app */
export function resultPanel(app) {
  const headline = h("strong");
  const score = h("span", { "data-figure": "score" });
  const best = h("span", { class: "best" });
  const summary = h("p", { class: "line strong", "aria-live": "polite" });
  const numbers = h("div");
  const undo = button("undo-loss", PLAY.undo, () => app.moves.undo(), {
    icon: "undo",
    look: "quiet",
  });
  const root = h(
    "div",
    { class: "result", part: "result", hidden: true },
    h("p", { class: "headline" }, headline, score, best),
    h(
      "div",
      { class: "tools" },
      button("play-again", BAR.newGame, () => app.newGame(), { look: "primary" }),
      button("replay", RESULT.replay, replay, { icon: "play", look: "quiet" }),
      button("retry", RESULT.retry, () => app.retry(), { icon: "again", look: "quiet" }),
      undo,
    ),
    summary,
    numbers,
  );
  /** @type {import("../views.js").Result | null} */
  let shown = null;

  function replay() {
    if (app.review) app.setVisit(new Replay(app, app.review, app.session.view, null));
  }

  function draw() {
    const { result, status, canUndo } = app.session.view;
    show(root, result && !app.visit);
    if (!result) return;
    const won = status === "won";
    setText(headline, won ? RESULT.won : RESULT.lost);
    setText(score, RESULT.score(result.score));
    setText(best, app.results.beaten ? RESULT.newBest : PLAY.best(app.results.best));
    best.classList.toggle("beaten", app.results.beaten);
    const unranked = won && result.unranked ? RESULT.unranked(result.unranked) : "";
    setText(summary, `${app.review?.summary ?? ""} ${unranked}`.trim());
    show(undo, canUndo);
    if (result !== shown) numbers.replaceChildren(figures(RESULT.figures(result)));
    shown = result;
  }
  return { root, draw };
}
