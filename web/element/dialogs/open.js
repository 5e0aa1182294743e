import { button } from "../controls.js";
import { h } from "../dom.js";
import { acceptDropAndPaste } from "../drop.js";
import { filePicker } from "../files.js";
import { openSource } from "../opening.js";
import { MENU, OPEN } from "../text.js";
import { showDialog } from "./dialog.js";

/** @param {import("../app.js").App} app */
export function showOpen(app) {
  const picker = filePicker(open);
  const pasted = h("textarea", { name: "board", rows: 4, spellcheck: "false" });
  const dialog = showDialog(
    app,
    MENU.open,
    h("p", {}, OPEN.note),
    button("choose-file", OPEN.choose, () => picker.click(), { icon: "folder" }),
    picker,
    h("label", { class: "field" }, OPEN.paste, pasted),
    h(
      "div",
      { class: "actions" },
      button("open-text", OPEN.open, () => open(pasted.value), { look: "primary" }),
    ),
  );
  acceptDropAndPaste(dialog, open);

  /** @param {string | Blob} source */
  function open(source) {
    dialog.close();
    openSource(app, source);
  }
}
