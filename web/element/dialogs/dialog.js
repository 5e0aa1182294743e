import { button } from "../controls.js";
import { h } from "../dom.js";
import { causeOf } from "../engine.js";
import { MENU } from "../text.js";

/** @import { App } from "../app.js" */

/**
 * The browser's own modal dialog, which holds the focus, gives it back, and closes on Escape.
 * @param {App} app
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
export function showDialog(app, title, ...content) {
  const close = button("close", MENU.close, () => dialog.close(), {
    icon: "close",
    look: "bare quiet",
  });
  const dialog = h(
    "dialog",
    { part: "dialog", "aria-label": title },
    h(
      "div",
      { class: "sheet" },
      h("div", { class: "title" }, h("h2", {}, title), close),
      ...content,
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The sheet fills the dialog, so a press on the dialog itself is on the backdrop.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    onBackdrop = target === dialog;
  });
  dialog.addEventListener(
    "click",
    ({ target }) => onBackdrop && target === dialog && dialog.close(),
  );
  app.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {App} app
 * @param {{title: string, note: string}} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirm(app, { title, note }, yes, no) {
  const decline = button("no", no, () => dialog.close());
  const accept = button("yes", yes, () => dialog.close("yes"), { look: "primary" });
  const dialog = showDialog(
    app,
    title,
    h("p", {}, note),
    h("div", { class: "actions" }, decline, accept),
  );
  decline.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** A line in a dialog that says how a task went. */
export function outcome() {
  const root = h("p", { class: "outcome", role: "alert" });

  /** @param {() => Promise<string | void>} task may give a word of success */
  async function attempt(task) {
    root.textContent = "";
    try {
      root.textContent = (await task()) ?? "";
      root.classList.remove("failed");
    } catch (error) {
      root.textContent = causeOf(error);
      root.classList.add("failed");
    }
  }
  return { root, attempt };
}
