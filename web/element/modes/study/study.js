import { drawOdds } from "../../board/odds.js";
import { ask } from "../../engine/ask.js";
import { say } from "../../ui/words.js";
import { studyPanel } from "./study-panel.js";

/**
 * A position from a file, with its odds and a hint.
 * @param {import("../mode.js").Stage} stage
 * @param {import("../../engine/bridge.js").StudyStart} start
 * @returns {import("../mode.js").Mode}
 */
export function open(stage, { rows, mines, minesLeft, odds, remark, forms }) {
  const { highlights } = remark;
  stage.announce(remark.spoken);
  if (remark.focus) stage.panTo(remark.focus);
  return {
    scene: {
      rows,
      minesLeft,
      odds: drawOdds(odds),
      highlights,
      seconds: 0,
      label: say("study.name"),
    },
    panel: studyPanel(remark.words, stage.leave),
    commands: {},
    sharing: { forms, export: () => ask("study.export", { rows, mines }) },
    draw() {},
    close() {},
  };
}
