import { button } from "../controls.js";
import { h } from "../dom.js";
import { openDaily } from "../opening.js";
import { MENU } from "../text.js";
import { showDialog } from "./dialog.js";
import { showHelp, showKeys } from "./help.js";
import { showOpen } from "./open.js";
import { showOptions } from "./options.js";
import { showShare } from "./share.js";
import { showStatistics } from "./statistics.js";

/** @import { App } from "../app.js" */

/** @type {[name: keyof typeof MENU, icon: import("../icons.js").IconName, (app: App) => unknown][]} */
const ENTRIES = [
  ["help", "book", showHelp],
  ["options", "sliders", showOptions],
  ["daily", "calendar", openDaily],
  ["statistics", "chart", showStatistics],
  ["share", "share", showShare],
  ["open", "folder", showOpen],
  ["keys", "keys", showKeys],
];

/** @param {App} app */
export function showMenu(app) {
  const entries = ENTRIES.map(([name, icon, run]) => {
    const choose = () => {
      dialog.close();
      run(app);
    };
    return button(name, MENU[name], choose, { icon, look: "quiet" });
  });
  const dialog = showDialog(app, MENU.title, h("div", { class: "list" }, ...entries));
  dialog.classList.add("narrow");
  entries[0].focus();
}
