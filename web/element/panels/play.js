import { button, enable } from "../controls.js";
import { h, setAttribute, setText, show } from "../dom.js";
import { PLAY } from "../text.js";

/** @import { App } from "../app.js" */

/** Under the board until the game ends: help on request, and one line of guidance. @param {App} app */
export function playPanel(app) {
  const hint = button("hint", PLAY.hint, () => app.coach.nextHint(), {
    icon: "hint",
    look: "quiet",
  });
  const odds = button("odds", PLAY.odds, () => app.coach.toggleOdds(), {
    icon: "odds",
    look: "quiet",
  });
  const undo = button("undo", PLAY.undo, () => app.moves.undo(), { icon: "undo", look: "quiet" });
  const best = h("span", { class: "best", "data-figure": "best" });
  const line = h("p", { class: "line" });
  const progress = h("progress", { "aria-label": PLAY.progress });
  const retry = button("retry-start", PLAY.retry, () => app.launch.start(), { look: "primary" });
  const ordinary = button("ordinary", PLAY.ordinary, () => app.moves.acceptOrdinaryBoard(), {
    look: "primary",
  });
  const tools = h("div", { class: "tools" }, hint, odds, undo, best);
  const root = h("div", { class: "play" }, tools, line, progress, retry, ordinary);

  function draw() {
    const { session, coach, launch, visit } = app;
    const { undealt } = app.moves;
    show(root, !session.view.result && !visit);
    const active = coach.available;
    enable(hint, active);
    enable(odds, active);
    enable(undo, app.showsGame && session.view.canUndo);
    setAttribute(odds, "aria-pressed", active && coach.wantsOdds);
    setText(best, PLAY.best(app.results.best));

    setText(line, guidance(app));
    setAttribute(line, "role", launch.phase === "failed" ? "alert" : null);
    line.classList.toggle("strong", Boolean(coach.hint || undealt || launch.phase === "failed"));
    show(progress, launch.phase === "loading");
    setAttribute(progress, "value", launch.progress);
    show(retry, launch.phase === "failed");
    show(ordinary, undealt);
  }
  return { root, draw };
}

/** @param {App} app */
function guidance({ launch, opening, moves, coach, session, options }) {
  const { view } = session;
  if (launch.phase === "failed") return PLAY.failed(launch.cause);
  if (opening) return PLAY.opening;
  if (launch.phase === "loading") return PLAY.loading;
  if (moves.undealt) return moves.undealt.cause;
  if (session.paused) return "";
  if (coach.hint) return coach.answered ? coach.hint.text : `${coach.hint.look} ${PLAY.hintAgain}`;
  if (coach.odds) return PLAY.oddsKey;
  if (view.status === "ready" && view.start) return PLAY.beginMarked;
  if (view.status === "ready") return view.canShare ? PLAY.beginAtRisk : PLAY.begin;
  if (view.noGuess) return PLAY.needsNoGuess;
  return options.now.noGuess ? PLAY.mayNeedGuess : "";
}
