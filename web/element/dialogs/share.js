import { SITE_URL } from "#build";
import { button, enable } from "../controls.js";
import { h, show } from "../dom.js";
import { ask } from "../engine.js";
import { decode, download } from "../files.js";
import { MENU, SHARE } from "../text.js";
import { outcome, showDialog } from "./dialog.js";

/** @param {import("../app.js").App} app */
export function showShare(app) {
  const { record, view } = app.visit?.game ?? app.session;
  const result = outcome();
  const output = h("input", {
    name: "output",
    readonly: true,
    hidden: true,
    "aria-label": SHARE.output,
  });

  /** The text is shown as well, since a frame may be denied the clipboard. @param {string} text */
  async function copy(text) {
    output.value = text;
    show(output, true);
    output.select();
    try {
      await navigator.clipboard.writeText(text);
      return SHARE.copied;
    } catch {
      return SHARE.copyByHand;
    }
  }

  /**
   * @param {string} form
   * @param {string} label
   * @param {unknown} possible
   * @param {(reply: {fragment: string, data: string}) => Promise<string> | void} deliver
   */
  function entry(form, label, possible, deliver) {
    const run = () => result.attempt(async () => deliver(await ask("export", { record, form })));
    const element = button(`export-${form}`, label, run);
    enable(element, possible);
    return element;
  }

  /** The path of a file is of no use to others, and not theirs to see. @param {{fragment: string}} reply */
  async function link({ fragment }) {
    if (!SITE_URL.startsWith("file:")) return copy(SITE_URL + fragment);
    return `${await copy(fragment)} ${SHARE.fromFile}`;
  }

  const entries = [
    entry("board-link", SHARE.boardLink, view.canShare, link),
    entry("replay-link", SHARE.replayLink, view.result, link),
    entry("id", SHARE.gameId, view.canShare, ({ data }) => copy(atob(data).trim())),
    entry("mbf", SHARE.mbf, view.canShare, ({ data }) => download("board.mbf", decode(data))),
    entry("mine", SHARE.mine, record, ({ data }) => download("position.mine", decode(data))),
  ];
  const note = !view.canShare && h("p", { class: "line" }, SHARE.locked);
  showDialog(app, MENU.share, h("div", { class: "list" }, ...entries), note, output, result.root);
}
