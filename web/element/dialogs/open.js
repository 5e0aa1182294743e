import { button } from "../controls.js";
import { h } from "../dom.js";
import { acceptDropAndPaste } from "../drop.js";
import { filePicker } from "../files.js";
import { readSource, showOpened } from "../opening.js";
import { MENU, OPEN } from "../text.js";
import { outcome, showDialog } from "./dialog.js";

/** @param {import("../app.js").App} app */
export function showOpen(app) {
  const result = outcome();
  const picker = filePicker(open);
  const pasted = h("textarea", { name: "board", rows: 4, spellcheck: "false" });
  const dialog = showDialog(
    app,
    MENU.open,
    h("p", {}, OPEN.note),
    button("choose-file", OPEN.choose, () => picker.click(), { icon: "folder" }),
    picker,
    h("label", { class: "field" }, OPEN.paste, pasted),
    result.root,
    h(
      "div",
      { class: "actions" },
      button("open-text", OPEN.open, () => open(pasted.value), { look: "primary" }),
    ),
  );
  acceptDropAndPaste(dialog, open);

  /** @param {string | Blob} source */
  function open(source) {
    return result.attempt(async () => {
      const opened = await readSource(app, source);
      dialog.close();
      await showOpened(app, opened);
    });
  }
}
