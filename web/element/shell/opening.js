/** @import { Opened } from "../engine/bridge.js" */

/**
 * Show a link, a file or pasted text as Python says it should be, after any question that it has.
 * @param {import("../modes/mode.js").Stage} stage
 * @param {object} source
 * @param {(agreed: boolean) => Promise<Opened | null | undefined>} source.read
 * @param {(question: "help") => Promise<boolean>} source.ask
 */
export async function openSource(stage, { read, ask }) {
  let opened = await read(false);
  if (opened?.question && (await ask(opened.question))) opened = await read(true);
  const { board, visit } = opened ?? {};
  if (board) await stage.offerBoard(async () => board);
  if (visit) await stage.attempt(stage.visit(visit));
}
