/** CodeMirror, set up for Python. */

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { MOST_CHARS } from "./drafts.js";

/** @typedef {{source: string, errorLine: number | null, label: string}} Shown */

const TAB_LEAVES_MS = 5000;
const MEMBERS = {
  position: ["covered", "neighbours", "rows", "width", "height", "mines"],
  analysis: ["safe", "mines", "probability"],
};

/** @param {import("@codemirror/autocomplete").CompletionContext} context */
function completeMember(context) {
  for (const [owner, members] of Object.entries(MEMBERS)) {
    const typed = context.matchBefore(new RegExp(`\\b${owner}\\.\\w*`));
    if (typed)
      return { from: typed.from + owner.length + 1, options: members.map((label) => ({ label })) };
  }
  return null;
}

/** @param {EditorView} view */
function letTabLeave(view) {
  view.setTabFocusMode(TAB_LEAVES_MS);
  return false;
}

export class Editor {
  #view;
  #extensions;
  #marks = new Compartment();
  /** @type {Shown | undefined} */
  #shown;

  /**
   * @param {HTMLElement} parent in a shadow root, where CodeMirror's styles pass a strict CSP
   * @param {{onEdit(before: string, after: string): void, onTooLong(): void}} listeners
   */
  constructor(parent, { onEdit, onTooLong }) {
    this.#extensions = [
      python(),
      pythonLanguage.data.of({ autocomplete: completeMember }),
      indentUnit.of("    "),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      // The list of completions would take this Escape for itself, and Tab then indent.
      Prec.highest(keymap.of([{ key: "Escape", run: letTabLeave }])),
      // Enter must begin a new line, also for one who has not noticed the list.
      autocompletion({ icons: false, selectOnOpen: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > MOST_CHARS) onTooLong();
        return newDoc.length <= MOST_CHARS;
      }),
      EditorView.updateListener.of(
        ({ docChanged, startState, state }) =>
          docChanged && onEdit(String(startState.doc), String(state.doc)),
      ),
      this.#marks.of([]),
    ];
    this.#view = new EditorView({ parent });
  }

  /** @param {Shown} shown */
  show(shown) {
    const view = this.#view;
    const isAnother = !this.#shown || shown.source !== String(view.state.doc);
    // A new state has no history, so that Undo cannot put one bot's text into another.
    if (isAnother)
      view.setState(EditorState.create({ doc: shown.source, extensions: this.#extensions }));
    const { errorLine, label } = shown;
    if (isAnother || errorLine !== this.#shown?.errorLine || label !== this.#shown.label) {
      const attributes = EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": "keys",
        tabindex: "0",
      });
      const marked = errorLine
        ? [Decoration.line({ class: "raised" }).range(this.#startOf(errorLine))]
        : [];
      const marks = [attributes, EditorView.decorations.of(Decoration.set(marked))];
      view.dispatch({ effects: this.#marks.reconfigure(marks) });
    }
    this.#shown = shown;
  }

  /** @param {number} line */
  goTo(line) {
    this.#view.focus();
    const anchor = this.#startOf(line);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
