/** @import { Opened } from "../engine/bridge.js" */

/**
 * Show a link, a file or pasted text as Python says it should be, after any question that it has.
 * @param {import("../modes/mode.js").Stage} stage
 * @param {Opened} opened
 * @param {(agreed: boolean) => Promise<Opened | null | undefined>} readAgain
 * @param {(question: "help") => Promise<boolean>} ask
 */
export async function showOpened(stage, opened, readAgain, ask) {
  const agreed = opened.question && (await ask(opened.question));
  const { board, visit } = (agreed ? await readAgain(true) : opened) ?? {};
  if (board) await stage.offerBoard(async () => board);
  if (visit) await stage.attempt(stage.visit(visit));
}
