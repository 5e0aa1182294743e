import { button } from "../../ui/controls.js";
import { fillWith, h, setAttribute, show } from "../../ui/dom.js";
import { addStyles } from "../../ui/styles.js";
import { say, sayAll } from "../../ui/words.js";
import css from "./study.css";

addStyles(css);

/**
 * @param {import("../../ui/words.js").Words} words
 * @param {(() => unknown) | null} toggleWalk
 * @param {() => unknown} leave
 */
export function studyPanel(words, toggleWalk, leave) {
  const showMe = toggleWalk && button("show-me", say("walk.show"), toggleWalk);
  const line = h("p", { class: "line strong" }, sayAll(words));
  const walk = h("div", { class: "slot" });
  const exit = button("leave", say("visit.leave"), leave, { look: "last" });
  const root = h(
    "div",
    { class: "visit study" },
    h("div", { class: "tools" }, showMe, exit),
    line,
    walk,
  );

  /** @param {import("../walker.js").Walker | null} walker */
  function draw(walker) {
    if (showMe) setAttribute(showMe, "aria-pressed", walker !== null);
    show(line, !walker);
    fillWith(walk, walker?.root);
  }
  return { root, draw };
}
