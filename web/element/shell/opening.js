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
