import { button } from "../ui/controls.js";
import { h, setText, show } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";

/** @import { Voice } from "../ui/voice.js" */

/** @typedef {import("../engine/launch.js").Launch["failure"]} Failure */

const MOST_DETAIL_CHARS = 200;

/**
 * What has gone wrong, where it stays in view. A failed start comes before anything else.
 * @param {{dismissNotice: () => unknown, retry: () => unknown, voice: Voice}} actions
 */
export function noticeBox({ dismissNotice, retry, voice: { say, label } }) {
  const text = h("p", { role: "alert" });
  const detail = h("small");
  const dismiss = button("dismiss", label("bar.dismiss"), dismissNotice, {
    icon: ICONS.close,
    look: "bare quiet",
  });
  const again = button("retry-start", label("start.retry"), retry, { look: "primary" });
  const root = h(
    "div",
    { class: "notice", part: "notice", hidden: true },
    text,
    dismiss,
    again,
    detail,
  );

  /**
   * @param {string} notice
   * @param {Failure | null} failure
   */
  function draw(notice, failure) {
    show(root, notice || failure);
    setText(text, failure ? say("start.failed", failure) : notice);
    setText(detail, failure?.detail.slice(0, MOST_DETAIL_CHARS) ?? "");
    show(dismiss, !failure);
    show(again, failure);
    show(detail, failure);
  }
  return { root, draw };
}
