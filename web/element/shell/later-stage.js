/** The part of the `Stage` that the first paint does not need. `director.js` has the rest. */

import { throwConfetti } from "../board/confetti.js";
import { panTo } from "../board/pan.js";
import { asOnScreen } from "../board/turning.js";
import { focusedIn, h } from "../ui/dom.js";
import { loadMode } from "./lazy.js";

/**
 * @import { Stage } from "../modes/mode.js"
 * @import { Director, FirstStage, Parts } from "./director.js"
 */

/**
 * @param {Director} director
 * @param {Parts} parts
 * @returns {Omit<Stage, keyof FirstStage>}
 */
export function laterStage(director, { play, screen, notices }) {
  const { stage } = director;
  const { board } = screen;
  return {
    celebrate: () => throwConfetti(board.root),
    focus: (control) => focusedIn(screen.root) && (control ?? board).focus({ preventScroll: true }),
    // Later, so that a mode may ask for it before its first scene is drawn.
    panTo: (cell, asCurrent) => queueMicrotask(() => panTo(board.grid, cell, asCurrent)),
    // A new node, so that the same words twice are heard twice.
    announce: (words) =>
      screen.live.replaceChildren(h("p", {}, stage.voice.sayAll(asOnScreen(board.grid, words)))),
    consult: (task) => stage.attempt(play.inTurn((to) => to.consult(task))),
    async visit(start) {
      const mode = await loadMode(start.mode);
      notices.dropReport();
      director.show(mode.open(stage, start));
    },
    offerGrade: async (logic) => (await director.loadErrands())?.offerGrade(logic),
    async offerBoard(deal) {
      const inProgress = await stage.attempt(play.inTurn(() => play.hand.playing));
      if (inProgress && !(await (await director.loadErrands())?.mayReplace())) return false;
      return Boolean(await stage.attempt(play.inTurn((to) => to.playBoard(deal)).then(() => true)));
    },
    async offerDaily(day) {
      const session = await play.inTurn((to) => to.session);
      const { view } = play.hand;
      if (view.day !== day || !play.hand.playing || view.attempt === "early")
        return stage.offerBoard(() => session.daily(day));
      stage.leave();
      return true;
    },
    async showOpened({ board, visit, day }) {
      if (day) return stage.offerDaily(day);
      if (board) return stage.offerBoard(async () => board);
      return Boolean(visit && (await stage.attempt(stage.visit(visit).then(() => true))));
    },
  };
}
