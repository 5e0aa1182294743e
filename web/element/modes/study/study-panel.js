import { button, enable } from "../../ui/controls.js";
import { fillWith, focusedIn, h, setAttribute, setText, show } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { LATER_ICONS } from "../../ui/later-icons.js";
import { addStyles } from "../../ui/styles.js";
import css from "./study.css";

/**
 * @import { Size, Study } from "../../engine/bridge.js"
 * @import { Voice } from "../../ui/voice.js"
 */

/**
 * @typedef {object} Actions
 * @property {() => unknown} toggleEditing
 * @property {() => unknown} toggleAnswer
 * @property {() => unknown} toggleWalk
 * @property {() => unknown} agree
 * @property {(symbol: string) => unknown} chooseBrush
 * @property {(size: Size) => unknown} resize
 * @property {() => unknown} clear
 * @property {() => unknown} undo
 * @property {() => unknown} share
 * @property {() => unknown} leave
 * @property {() => unknown} draw
 */

addStyles(css);

export const hasNumbers = (/** @type {Study} */ { setting }) => /\d/.test(setting.rows.join(""));

/**
 * @param {Voice} voice
 * @param {Actions} actions
 */
export function studyPanel(voice, actions) {
  const { say, sayAll, label } = voice;
  const edit = button("edit", label("study.edit"), actions.toggleEditing);
  const odds = button("study-odds", label("tool.odds"), actions.toggleAnswer);
  const showMe = button("show-me", label("walk.show"), actions.toggleWalk);
  const share = button("share-position", label("study.share"), actions.share, {
    icon: LATER_ICONS.share,
    look: "bare",
  });
  const exit = button("leave", label("visit.leave"), actions.leave, {
    icon: ICONS.close,
    look: "bare last",
  });
  const agree = button("agree", label("study.agree"), actions.agree, { look: "primary" });
  const line = h("p", { class: "line strong" });
  const key = h("p", { class: "line" }, label("hint.odds-key"));
  const walk = h("div", { class: "slot" });
  const editor = editorPanel(voice, actions);
  // The words come last, so that the controls stay under the hand while those change.
  const root = h(
    "div",
    { class: "visit study" },
    h("div", { class: "tools" }, edit, odds, showMe, share, exit),
    editor.root,
    line,
    key,
    agree,
    walk,
  );

  /** @param {{study: Study, editing: boolean, showsAnswer: boolean, brush: string, canUndo: boolean, walker: import("../walker.js").Walker | null}} state */
  function draw({ study, editing, showsAnswer, brush, canUndo, walker }) {
    const isEmpty = !hasNumbers(study);
    const prompt = say(editing ? "study.how" : "study.your-move");
    const isPrompted = !study.remark.words.length || (editing && isEmpty && study.isSound);
    setAttribute(edit, "aria-pressed", editing);
    setAttribute(odds, "aria-pressed", showsAnswer && !walker);
    setAttribute(showMe, "aria-pressed", walker !== null);
    enable(showMe, study.isSound && !(study.odds && !study.walk));
    setText(line, isPrompted ? prompt : sayAll(study.remark.words));
    line.classList.toggle("fault", !study.isSound);
    show(line, !walker);
    show(key, study.odds && !isEmpty && !walker);
    show(agree, study.isWithheld);
    show(editor.root, editing && !walker);
    fillWith(walk, walker?.root);
    editor.draw(study, brush, canUndo);
  }
  return { root, draw };
}

/**
 * @param {Voice} voice
 * @param {Actions} actions
 */
function editorPanel({ label }, actions) {
  const brushes = [..."012345678F#"].map((symbol) => {
    const choose = () => actions.chooseBrush(symbol);
    const root = /\d/.test(symbol)
      ? button(`brush-${symbol}`, symbol, choose)
      : symbol === "F"
        ? button("brush-flag", label("cell.flag"), choose, { icon: ICONS.flag, look: "bare" })
        : button("brush-covered", label("cell.covered"), choose, { icon: tile, look: "bare" });
    return { symbol, root };
  });
  const inputs = /** @type {const} */ (["columns", "rows", "mines"]).map((name) => {
    const input = h("input", { name, inputmode: "numeric", autocomplete: "off" });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("change", resize);
    return { input, root: h("label", {}, label(`custom.${name}`), input) };
  });
  const undo = button("undo-edit", label("tool.undo"), actions.undo, {
    icon: LATER_ICONS.undo,
    look: "bare quiet",
  });
  const clear = button("clear", label("study.clear"), actions.clear, { look: "quiet" });
  const root = h(
    "div",
    { class: "editor" },
    h(
      "div",
      { class: "brushes", role: "group", "aria-label": label("study.symbols") },
      ...brushes.map((brush) => brush.root),
    ),
    h("div", { class: "tools" }, ...inputs.map((field) => field.root), undo, clear),
  );
  let resizing = 0;

  async function resize() {
    const [columns, rows, mines] = inputs.map(({ input }) => input.value);
    resizing += 1;
    await actions.resize({ columns, rows, mines });
    resizing -= 1;
    actions.draw(); // Python may have refused a size, or lowered the mines to fit
  }

  /** @type {(study: Study, brush: string, canUndo: boolean) => void} */
  function draw({ setting: { rows, mines } }, brush, canUndo) {
    for (const { symbol, root } of brushes) setAttribute(root, "aria-pressed", symbol === brush);
    for (const [at, value] of [rows[0].length, rows.length, mines].entries()) {
      const { input } = inputs[at];
      if (!resizing && !focusedIn(input)) input.value = String(value);
    }
    enable(undo, canUndo);
  }
  return { root, draw };
}

const tile = () => h("span", { class: "tile" });
