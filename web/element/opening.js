import { confirm } from "./dialogs/dialog.js";
import { ask } from "./engine.js";
import { encode } from "./files.js";
import { Replay } from "./panels/replay.js";
import { Study } from "./panels/study.js";
import { Review } from "./review.js";
import { MENU } from "./text.js";

/**
 * @import { App } from "./app.js"
 * @import { Opened } from "./views.js"
 */

/**
 * Open a link, a file or pasted text. If it cannot be read, a notice says why.
 * @param {App} app
 * @param {string | Blob} source
 */
export async function openSource(app, source) {
  app.opening += 1;
  const opened = await app.request(() => readSource(app, source));
  app.opening -= 1;
  app.draw();
  if (opened) await showOpened(app, opened);
}

/**
 * @param {App} app
 * @param {string | Blob} source
 * @returns {Promise<Opened>}
 */
export async function readSource({ session }, source) {
  return ask("open", { data: await encode(source), record: session.record || null });
}

/**
 * @param {App} app
 * @param {Opened} opened
 */
export async function showOpened(app, opened) {
  if (opened.kind === "position" && opened.helps) await app.request(() => app.session.send("odds"));
  if (opened.kind === "position") app.setVisit(new Study(app, opened));
  else if (opened.kind === "board") await replaceGame(app, async () => opened);
  else {
    const { record, view } = opened;
    const playBoard = () => replaceGame(app, () => ask("retry", { record }));
    app.setVisit(new Replay(app, new Review(record), view, playBoard));
  }
}

/** The date is the player's own, so the board changes at their midnight. @param {App} app */
export function openDaily(app) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return replaceGame(app, () => ask("daily", { date: local.toISOString().slice(0, 10) }));
}

/**
 * @param {App} app
 * @param {() => Promise<import("./views.js").GameReply>} next
 */
async function replaceGame(app, next) {
  const inProgress = await app.request(() => app.session.playing);
  const question = { title: MENU.replaceTitle, note: MENU.replace };
  if (inProgress && !(await confirm(app, question, MENU.replaceYes, MENU.replaceNo))) return;
  await app.start(next);
}
