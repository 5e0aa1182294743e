import { button } from "../../ui/controls.js";
import { fillWith, focusedIn, h, setAttribute, setText, show } from "../../ui/dom.js";
import { LATER_ICONS } from "../../ui/later-icons.js";
import { addStyles } from "../../ui/styles.js";
import css from "./learn.css";

/**
 * @import { Sheet } from "../../engine/bridge.js"
 * @import { Voice } from "../../ui/voice.js"
 * @import { Walker } from "../walker.js"
 */

addStyles(css);

/**
 * @param {Voice} voice
 * @param {Record<"onward" | "hint" | "showMe" | "showAll" | "leave", () => unknown>
 *   & {playDeep: (() => unknown) | null}} learn
 */
export function learnPanel({ say, sayAll, label }, learn) {
  const title = h("strong");
  const page = h("span", { class: "page" });
  const line = h("p", { class: "line strong" });
  const walk = h("div", { class: "slot" });
  const onward = button("onward", "", learn.onward, { look: "primary" });
  const hint = button("learn-hint", label("tool.hint"), learn.hint, { icon: LATER_ICONS.hint });
  const showMe = button("show-me", label("walk.show"), learn.showMe);
  const playDeep = button("deep-board", label("learn.deep-board"), () => learn.playDeep?.());
  const actions = h("div", { class: "tools actions-row" }, onward, playDeep, showMe, hint);
  const root = h(
    "div",
    { class: "visit learn" },
    h("p", { class: "heading" }, title, page),
    line,
    walk,
    actions,
    h(
      "div",
      { class: "tools ways-out" },
      button("all-lessons", label("menu.learn"), learn.showAll, { look: "quiet" }),
      button("leave", label("visit.leave"), learn.leave, { look: "quiet last" }),
    ),
  );

  /**
   * @param {Sheet} sheet
   * @param {Walker | null} walker
   */
  function draw(sheet, walker) {
    const { place, pages, outcome } = sheet;
    const solved = outcome === "solved";
    setText(title, sayAll([sheet.title]));
    setText(page, pages ? say("learn.page", { page: place.page, pages: pages - 1 }) : "");
    setText(line, sayAll(sheet.words));
    setAttribute(root, "data-outcome", outcome);
    fillWith(walk, walker?.root);
    setText(onward.children[0], sheet.onward ? sayAll([sheet.onward]) : "");
    show(onward, solved);
    show(playDeep, sheet.graduates && learn.playDeep);
    show(showMe, solved && sheet.walk && !walker && !sheet.graduates);
    show(hint, sheet.takesMoves && (!walker || outcome === "wrong"));
    show(actions, outcome !== "open" || !walker);
  }

  /** Focus the onward button for a keyboard player, so that one more press goes on. */
  function offerOnward() {
    const game = root.closest(".game");
    if (game && focusedIn(game)?.matches(":focus-visible")) onward.focus({ preventScroll: true });
  }
  return { root, draw, offerOnward };
}
