/** @import { Stage } from "../modes/mode.js" */

/**
 * Show a link, a file or pasted text as Python says it should be.
 * @param {Stage} stage
 * @param {import("../engine/bridge.js").Opened} opened
 * @returns {Promise<boolean>} whether it is now on the board
 */
export async function showOpened(stage, { board, visit }) {
  if (board) return stage.offerBoard(async () => board);
  return Boolean(visit && (await stage.attempt(stage.visit(visit).then(() => true))));
}

/**
 * @param {import("./director.js").Director} director
 * @param {import("../modes/play/play.js").Play} play
 * @param {Parameters<Stage["offerBoard"]>[0]} deal
 */
export async function offerBoard(director, play, deal) {
  const { attempt } = director.stage;
  const inProgress = await attempt(play.inTurn(() => play.hand.playing));
  if (inProgress && !(await director.mayReplace())) return false;
  return Boolean(await attempt(play.inTurn((to) => to.playBoard(deal)).then(() => true)));
}
