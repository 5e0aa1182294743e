import { wordsOf } from "../engine/refusal.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { acceptDropAndPaste } from "../ui/drop.js";
import { ICONS } from "../ui/icons.js";
import { addStyles } from "../ui/styles.js";
import css from "./dialogs.css";

/** @import { Voice } from "../ui/voice.js" */

/**
 * Where a dialog goes.
 * @typedef {object} Place
 * @property {HTMLElement} root
 * @property {Voice} voice
 * @property {(change: 1 | -1) => void} onCover called with 1 as a dialog opens, and -1 as it closes
 */

/** A task that takes longer is waiting for Python to start. */
const SLOW_MS = 200;

/** What a dialog does with a file or a text that is dropped on it. @type {WeakMap<Element, (source: string | Blob) => unknown>} */
export const takers = new WeakMap();

addStyles(css);

/**
 * The browser's own modal dialog, which holds the focus, gives it back, and closes on Escape.
 * @param {Place} place
 * @param {string | import("../ui/dom.js").Label} title
 * @param {import("../ui/dom.js").Child[]} content
 */
export function showDialog(place, title, ...content) {
  const close = button("close", place.voice.label("dialog.close"), () => dialog.close(), {
    icon: ICONS.close,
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
  dialog.addEventListener("close", () => {
    dialog.remove();
    place.onCover(-1);
  });
  // The sheet fills the dialog, so a press on the dialog itself is on the backdrop.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    onBackdrop = target === dialog;
  });
  dialog.addEventListener(
    "click",
    ({ target }) => onBackdrop && target === dialog && dialog.close(),
  );
  // The game behind a dialog must not open what is dropped or pasted on it.
  acceptDropAndPaste(dialog, (source) => takers.get(dialog)?.(source));
  place.root.append(dialog);
  dialog.showModal();
  place.onCover(1);
  return dialog;
}

/**
 * @param {Place} place
 * @param {"replace" | "leave-daily" | "reset" | "delete"} question
 * @returns {Promise<boolean>}
 */
export function confirm(place, question) {
  const [title, note, yes, no] = /** @type {const} */ (["title", "note", "yes", "no"]).map((part) =>
    place.voice.say(`question.${question}.${part}`),
  );
  const decline = button("no", no, () => dialog.close());
  const accept = button("yes", yes, () => dialog.close("yes"), { look: "primary" });
  const dialog = showDialog(
    place,
    title,
    h("p", {}, note),
    h("div", { class: "actions" }, decline, accept),
  );
  decline.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** A line in a dialog that says how a task went. @param {Voice} voice */
export function outcome({ say, sayAll }) {
  const root = h("p", { class: "outcome", role: "alert" });

  /** @param {(showProgress: (label: string, share: number) => void) => Promise<string | void>} task may give a word of success */
  async function attempt(task) {
    clear();
    const slow = setTimeout(() => {
      root.textContent = say("dialog.waiting");
    }, SLOW_MS);
    const bar = h("progress");
    /** @type {(label: string, share: number) => void} */
    const showProgress = (label, share) => {
      clearTimeout(slow);
      if (!bar.isConnected) root.replaceChildren(label, bar);
      bar.setAttribute("aria-label", label);
      bar.value = share;
    };
    try {
      root.textContent = (await task(showProgress)) ?? "";
    } catch (error) {
      root.textContent = sayAll(wordsOf(error));
      root.classList.add("failed");
    }
    clearTimeout(slow);
  }

  function clear() {
    root.textContent = "";
    root.classList.remove("failed");
  }
  return { root, attempt, clear };
}

/**
 * Once Python answers, close the dialog and open the mode, unless the player closed it first.
 * @param {HTMLDialogElement} dialog
 * @param {ReturnType<typeof outcome>} result
 * @param {import("../modes/mode.js").Stage["visit"]} visit
 * @returns {(asked: Promise<{mode: string}>) => Promise<void>}
 */
export const visitFrom = (dialog, result, visit) => (asked) =>
  result.attempt(async () => {
    const start = await asked;
    if (!dialog.open) return;
    dialog.close();
    await visit(start);
  });
