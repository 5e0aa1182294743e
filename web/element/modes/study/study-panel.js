import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { addStyles } from "../../ui/styles.js";
import { say, sayAll } from "../../ui/words.js";
import css from "./study.css";

addStyles(css);

/**
 * @param {import("../../ui/words.js").Words} words
 * @param {() => unknown} leave
 */
export function studyPanel(words, leave) {
  return h(
    "div",
    { class: "visit study" },
    button("leave", say("visit.leave"), leave),
    h("p", { class: "line strong" }, sayAll(words)),
  );
}
