import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { filePicker } from "../ui/files.js";
import { outcome, showDialog, takers } from "./dialog.js";

/**
 * @template Read
 * @param {import("./dialog.js").Place} place
 * @param {import("../ui/icons.js").Icon} icon
 * @param {(source: string | Blob, guard: (reading: Promise<Read>) => Promise<Read>) => Promise<unknown>} openSource
 */
export function showOpen(place, icon, openSource) {
  const { say } = place.voice;
  const result = outcome(place.voice);
  const picker = filePicker(open);
  const pasted = h("textarea", { name: "board", rows: 4, spellcheck: "false" });
  const dialog = showDialog(
    place,
    say("menu.open"),
    h("p", {}, say("open.note")),
    button("choose-file", say("open.choose"), () => picker.click(), { icon }),
    picker,
    h("label", { class: "field" }, say("open.paste"), pasted),
    result.root,
    h(
      "div",
      { class: "actions" },
      button("open-text", say("open.open"), () => open(pasted.value), { look: "primary" }),
    ),
  );
  pasted.addEventListener("input", result.clear);
  takers.set(dialog, open);

  /** @param {string | Blob} source */
  function open(source) {
    return result.attempt(async () => {
      await openSource(source, async (reading) => {
        const read = await reading;
        dialog.close();
        return read;
      });
    });
  }
}
