import { button, enable } from "../../ui/controls.js";
import { h, relabel, setAttribute, show } from "../../ui/dom.js";
import { LATER_ICONS } from "../../ui/later-icons.js";
import { titleOf } from "../../ui/passing-on.js";
import { addStyles } from "../../ui/styles.js";
import { sentence } from "../../ui/words.js";
import { coachPanel } from "./coach-panel.js";
import css from "./later.css";
import { resultPanel } from "./result-panel.js";

/**
 * @import { Stage } from "../mode.js"
 * @import { Play, Surroundings } from "./play.js"
 */

addStyles(css);

/**
 * Adds to play's panel all that the first paint does without, and makes the pause screen.
 * @param {Play} play
 * @param {ReturnType<typeof import("./play-panel.js").playPanel>} first
 * @param {Stage} stage
 * @param {Surroundings} surroundings
 */
export function laterPanel(play, first, stage, { choices, launch }) {
  const { hand } = play;
  const { label } = stage.voice;
  /** @type {(task: (to: import("./intentions.js").Intentions) => unknown) => unknown} */
  const attempt = (task) => stage.attempt(play.inTurn(task));
  const result = resultPanel(hand, stage, attempt);
  const coach = coachPanel(hand, stage, choices, () => attempt((to) => to.newGame()));
  const accept = () => hand.undealt && play.click("primary", hand.undealt.cell, true);
  const ordinary = button("ordinary", label("guide.ordinary"), accept, { look: "primary" });
  const resume = button("resume", label("guide.resume"), () => play.commands.pause.run(), {
    icon: LATER_ICONS.play,
    look: "primary",
  });
  const cover = h("div", { class: "cover" }, h("p", {}, label("guide.paused")), resume);
  const tools = /** @type {const} */ (["hint", "odds", "undo"]).map((name) => {
    const run = () => help()[name].run();
    return {
      name,
      root: button(name, label(`tool.${name}`), run, { icon: LATER_ICONS[name], look: "quiet" }),
    };
  });
  first.best.before(...tools.map((tool) => tool.root));
  first.root.prepend(result.root);
  first.during.append(ordinary, coach.root);

  /** @returns {Record<"hint" | "odds" | "undo", import("../mode.js").Command>} */
  function help() {
    const { view, paused, playing, wantsOdds, previous } = hand;
    const mayHelp = !paused && stage.offers("help");
    const active = playing && mayHelp;
    return {
      hint: { run: () => attempt((to) => to.hint()), enabled: active },
      odds: {
        run: () => attempt((to) => to.toggleOdds()),
        enabled: active,
        on: active && wantsOdds,
      },
      undo: {
        run: () => attempt((to) => to.undo()),
        enabled: mayHelp && (view.canUndo || previous !== null),
      },
    };
  }

  /** The most pressing of the things that there are to say. */
  function guidance() {
    const { view, undealt, paused, walker, remark, odds, previous } = hand;
    if (undealt) return undealt.cause;
    if (paused || walker) return [];
    if (remark) return [...remark.words, ...sentence("hint.again")];
    if (odds) return sentence("hint.odds-key");
    if (view.guidance)
      return [
        ...daily(),
        view.guidance,
        ...(previous && stage.offers("help") ? sentence("guide.bring-back") : []),
      ];
    return choices.now.noGuess && launch.phase === "up" ? sentence("guide.may-need-guess") : [];
  }

  function daily() {
    const { view } = hand;
    if (!view.attempt) return [];
    return sentence("guide.daily", { title: titleOf(stage.voice, view), attempt: view.attempt });
  }

  /** Gives the words for the line of guidance. */
  function draw() {
    const commands = help();
    for (const { name, root } of tools) {
      // Before the first reveal they have nothing to do, and would only crowd the first screen.
      show(root, (hand.playing && stage.offers("help")) || commands[name].enabled);
      enable(root, commands[name].enabled);
      setAttribute(root, "aria-pressed", commands[name].on);
    }
    if (hand.paused) relabel(cover); // it may have missed a change of language while detached
    result.draw();
    coach.draw();
    show(ordinary, hand.undealt);
    first.line.classList.toggle("strong", Boolean(hand.hint || hand.undealt));
    return guidance();
  }

  /** @returns {import("../mode.js").Sharing} */
  function sharing() {
    const { forms } = hand.view;
    return {
      forms,
      locked: !forms.includes("board-link"),
      export: (form) => play.inTurn((to) => to.export(form)),
    };
  }
  return { draw, help, sharing, cover };
}
