import { drawOdds } from "../../board/odds.js";
import { ask } from "../../engine/ask.js";
import { say } from "../../ui/words.js";
import { Walker } from "../walker.js";
import { studyPanel } from "./study-panel.js";

/**
 * A position from a file, with its odds and a hint. The hint's steps take the place of the odds.
 * @param {import("../mode.js").Stage} stage
 * @param {import("../../engine/bridge.js").StudyStart} start
 * @returns {import("../mode.js").Mode}
 */
export function open(stage, { rows, mines, minesLeft, odds, remark, walk, forms }) {
  const overlays = drawOdds(odds);
  /** @type {Walker | null} */
  let walker = null;
  function toggleWalk() {
    walker = walk && !walker ? new Walker(walk, stage) : null;
    stage.draw();
  }
  const panel = studyPanel(remark.words, walk && toggleWalk, stage.leave);
  stage.announce(remark.spoken);
  if (remark.focus) stage.panTo(remark.focus);
  return {
    get scene() {
      const { highlights } = walker ?? remark;
      const marks = { highlights, sketch: walker?.sketch, odds: walker ? null : overlays };
      return { rows, minesLeft, seconds: 0, label: say("study.name"), ...marks };
    },
    panel: panel.root,
    commands: {},
    sharing: { forms, export: () => ask("study.export", { rows, mines }) },
    draw: () => panel.draw(walker),
    close() {},
  };
}
