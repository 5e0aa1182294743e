import { h, render } from "preact";
import { WorkshopCtrl } from "../bots/ctrl.js";
import css from "../bots/style.css";
import { Workshop } from "../bots/view.jsx";
import { keepStorage, storeWorkshop } from "../offline.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
const root = /** @type {Element} */ (document.querySelector("#workshop")).attachShadow({
  mode: "open",
});
root.adoptedStyleSheets = [sheet];

let isDrawDue = false;
const ctrl = new WorkshopCtrl(() => {
  if (isDrawDue) return;
  isDrawDue = true;
  // Reports can come by the thousand.
  setTimeout(() => {
    isDrawDue = false;
    render(h(Workshop, { ctrl }), root);
  });
});

ctrl.openLink();
window.addEventListener("hashchange", () => ctrl.openLink());
window.addEventListener("popstate", () => ctrl.set({ replay: "" }));
for (const type of ["storage", "pageshow"]) window.addEventListener(type, () => ctrl.catchUp());
window.addEventListener(
  "beforeunload",
  (event) => ctrl.library.drafts.areUnsaved && event.preventDefault(),
);

// Ahead of the editor, which would put the file's text into the bot that is open.
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener(
  "drop",
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || ctrl.replay) return;
    event.preventDefault();
    event.stopPropagation();
    ctrl.openFiles(files);
  },
  true,
);

// The page may be unable to store itself, and then works online.
ctrl.runner
  .prepare()
  .then(() => Promise.all([storeWorkshop(), keepStorage()]))
  .catch(() => {});
