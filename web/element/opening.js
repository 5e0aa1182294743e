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
 * Open a link, a file or pasted text.
 * @param {App} app
 * @param {string | Blob} source
 */
export async function openSource(app, source) {
  /** @type {Opened | undefined} */
  const opened = await app.request(async () => ask("open", { data: await encode(source) }));
  if (!opened) return;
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
