import { button, enable } from "../../ui/controls.js";
import { h, setAttribute, setText, show } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { addStyles } from "../../ui/styles.js";
import { say, sayAll, sentence } from "../../ui/words.js";
import css from "./play.css";

/**
 * @import { Launch } from "../../engine/launch.js"
 * @import { Command } from "../mode.js"
 * @import { Hand } from "./hand.js"
 * @typedef {{best: number, noGuess: boolean, opening: boolean}} Facts
 * @typedef {{root: HTMLElement, draw: () => void}} Part
 */

addStyles(css);

/**
 * Under the board: help on request and one line of guidance, and after the game its result.
 * @param {Hand} hand
 * @param {object} play
 * @param {Launch} play.launch
 * @param {() => Record<"hint" | "odds" | "undo" | "pause", Command>} play.commands
 * @param {() => Facts} play.facts
 * @param {(cell: import("../../board/scene.js").Cell) => unknown} play.playOrdinary
 */
export function playPanel(hand, { launch, commands, facts, playOrdinary }) {
  const tools = /** @type {const} */ (["hint", "odds", "undo"]).map((name) => {
    const run = () => commands()[name].run();
    return {
      name,
      root: button(name, say(`play.${name}`), run, { icon: ICONS[name], look: "quiet" }),
    };
  });
  const best = h("span", { class: "best", "data-figure": "best" });
  const line = h("p", { class: "line" });
  const progress = h("progress", { "aria-label": say("play.progress") });
  const primary = { look: "primary" };
  const acceptOrdinary = () => hand.undealt && playOrdinary(hand.undealt.cell);
  const ordinary = button("ordinary", say("play.ordinary"), acceptOrdinary, primary);
  const toolbar = h("div", { class: "tools" }, ...tools.map((tool) => tool.root), best);
  const during = h("div", { class: "play" }, toolbar, line, progress, ordinary);
  const root = h("div", {}, during);
  const cover = h(
    "div",
    { class: "cover" },
    h("p", {}, say("play.paused")),
    button("resume", say("play.resume"), () => commands().pause.run(), {
      icon: ICONS.play,
      ...primary,
    }),
  );
  /** @type {Part | undefined} */
  let result;

  /** @param {() => Part} make */
  function addResult(make) {
    result ??= make();
    if (!result.root.parentNode) root.prepend(result.root);
  }

  function draw() {
    const [now, known] = [commands(), facts()];
    result?.draw();
    show(during, !hand.view.result);
    for (const { name, root } of tools) {
      enable(root, now[name].enabled);
      setAttribute(root, "aria-pressed", now[name].on);
    }
    setText(best, say("play.best", { best: known.best }));
    setText(line, sayAll(guidance(hand, launch, known)));
    line.classList.toggle("strong", Boolean(hand.hint || hand.undealt));
    show(progress, launch.phase === "loading");
    setAttribute(progress, "value", launch.progress);
    show(ordinary, hand.undealt);
  }
  return { root, cover, addResult, draw };
}

/**
 * The most pressing of the things that there are to say.
 * @param {Hand} hand
 * @param {Launch} launch
 * @param {Facts} facts
 */
function guidance({ view, undealt, paused, hint, remark, odds, previous }, launch, facts) {
  if (launch.phase === "failed") return [];
  if (facts.opening) return sentence("play.opening");
  if (launch.phase === "loading") return sentence("play.loading");
  if (undealt) return undealt.cause;
  if (paused) return [];
  if (remark) return [...remark.words, ...(remark === hint?.look ? sentence("hint.again") : [])];
  if (odds) return sentence("hint.odds-key");
  if (view.guidance) return [view.guidance, ...(previous ? sentence("guide.bring-back") : [])];
  return facts.noGuess && launch.phase === "up" ? sentence("guide.may-need-guess") : [];
}
