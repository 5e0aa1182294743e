import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showDialog } from "./dialog.js";

/**
 * @param {import("./dialog.js").Place} place
 * @param {(Omit<import("../modes/mode.js").MenuEntry, "run"> & {run: () => unknown})[]} entries
 */
export function showMenu(place, entries) {
  const { say } = place.voice;
  const buttons = entries.map(({ name, label, icon, run }) => {
    const choose = () => {
      dialog.close();
      run();
    };
    return button(name, say(label), choose, { icon, look: "quiet" });
  });
  const dialog = showDialog(place, say("bar.menu"), h("div", { class: "list" }, ...buttons));
  dialog.classList.add("narrow");
  buttons[0].focus();
}
