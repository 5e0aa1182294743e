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
 */

addStyles(css);

/**
 * Under the board: help on request and one line of guidance. `later-panel.js` adds the rest.
 * @param {Hand} hand
 * @param {Launch} launch
 * @param {() => Record<"hint" | "odds" | "undo", Command>} commands
 */
export function playPanel(hand, launch, commands) {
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
  const toolbar = h("div", { class: "tools" }, ...tools.map((tool) => tool.root), best);
  const during = h("div", { class: "play" }, toolbar, line, progress);

  /**
   * @param {number} score the best
   * @param {import("../../ui/words.js").Words} [guidance] once there is more to say than the view's
   */
  function draw(score, guidance = hand.view.guidance ? [hand.view.guidance] : []) {
    const [now, { phase }] = [commands(), launch];
    show(during, !hand.view.result);
    for (const { name, root } of tools) {
      enable(root, now[name].enabled);
      setAttribute(root, "aria-pressed", now[name].on);
    }
    setText(best, say("play.best", { best: score }));
    const waiting = hand.opening ? "play.opening" : phase === "loading" && "play.loading";
    setText(line, phase === "failed" ? "" : sayAll(waiting ? sentence(waiting) : guidance));
    show(progress, phase === "loading");
    setAttribute(progress, "value", launch.progress);
  }
  return { root: h("div", {}, during), during, line, draw };
}
