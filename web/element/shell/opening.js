/** @import { Opened } from "../engine/bridge.js" */

/**
 * Show a link, a file or pasted text as Python says it should be, after any question that it has.
 * @param {import("./director.js").Director} director
 * @param {Opened} opened
 * @param {(agreed: boolean) => Promise<Opened | null | undefined>} readAgain
 */
export async function showOpened(director, opened, readAgain) {
  const { stage } = director;
  const agreed = opened.question && (await director.ask(opened.question));
  const { board, visit } = (agreed ? await readAgain(true) : opened) ?? {};
  if (board) await stage.offerBoard(async () => board);
  if (visit) await stage.attempt(stage.visit(visit));
}

/**
 * @param {import("./director.js").Director} director
 * @param {import("../modes/play/play.js").Play} play
 * @param {Parameters<import("../modes/mode.js").Stage["offerBoard"]>[0]} deal
 */
export async function offerBoard(director, play, deal) {
  const { attempt } = director.stage;
  const inProgress = await attempt(play.inTurn(() => play.hand.playing));
  if (inProgress && !(await director.ask("replace"))) return;
  await attempt(play.inTurn((to) => to.playBoard(deal)));
}
