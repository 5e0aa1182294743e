import { button, enable } from "../../ui/controls.js";
import { fillWith, focusedIn, h, setAttribute, setText, show, svg } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { ARROWS, LATER_ICONS } from "../../ui/later-icons.js";
import { addStyles } from "../../ui/styles.js";
import { sentence } from "../../ui/words.js";
import css from "./replay.css";

/**
 * @import { Frame } from "../../engine/bridge.js"
 * @import { Voice } from "../../ui/voice.js"
 * @import { Review } from "../../engine/review.js"
 */

/** How tall each mark stands on the timeline, so that colour is not all that tells them apart. */
const MARK_HEIGHTS = { none: 1, unjudged: 1, proven: 2, forced: 5, needless: 7.5, mistake: 10 };

addStyles(css);

/**
 * @param {Voice} voice
 * @param {object} replay
 * @param {(playing: boolean) => unknown} replay.run
 * @param {(step: number) => unknown} replay.jump
 * @param {Record<"nextSpeed" | "nextMistake" | "nextPause", () => unknown>} replay.skips
 * @param {() => unknown} replay.toggleOdds
 * @param {() => unknown} replay.toggleWalk
 * @param {(() => unknown) | null} replay.playOn
 * @param {(() => unknown) | null} replay.analyse
 * @param {import("../../ui/words.js").Words} replay.title who played, if that is known
 * @param {() => unknown} replay.leave
 * @param {(() => unknown) | null} replay.playBoard for someone else's game
 */
export function replayPanel(
  { say, sayAll, label },
  { run, jump, skips, toggleOdds, toggleWalk, playOn, analyse, leave, playBoard, title },
) {
  const slider = h("input", {
    type: "range",
    min: 0,
    value: 0,
    "aria-label": label("replay.timeline"),
  });
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  const main = "bare primary";
  const play = button("play", label("replay.play"), () => run(true), {
    icon: LATER_ICONS.play,
    look: main,
  });
  const pause = button("stop", label("replay.pause"), () => run(false), {
    icon: ICONS.pause,
    look: main,
  });
  const [back, forward] = /** @type {const} */ (["back", "forward"]).map((way) => {
    const step = () => jump(slider.valueAsNumber + (way === "back" ? -1 : 1));
    return button(way, label(`replay.${way}`), step, { icon: ARROWS[way], look: "bare" });
  });
  const odds = button("replay-odds", label("tool.odds"), toggleOdds, {
    icon: LATER_ICONS.odds,
    look: "bare",
  });
  const marks = svg("svg", { class: "marks", preserveAspectRatio: "none", "aria-hidden": "true" });
  const heading = h("strong");
  const mark = h("span", { class: "mark" });
  const detail = h("p", { class: "line strong" });
  const luck = h("p", { class: "line" });
  const judging = h("progress", { "aria-label": label("luck.judging") });
  const exit = button("leave", label("visit.leave"), leave, {
    icon: ICONS.close,
    look: "bare last",
  });
  const speed = button("speed", "", skips.nextSpeed);
  const quiet = { look: "quiet" };
  const mistake = button("next-mistake", label("replay.next-mistake"), skips.nextMistake, quiet);
  const longPause = button("next-pause", label("replay.next-pause"), skips.nextPause, quiet);
  const showMe = button("show-me", label("walk.show"), toggleWalk, quiet);
  const study = analyse && button("analyse", label("replay.analyse"), analyse, quiet);
  const onward = playOn && button("play-on", label("replay.play-on"), playOn, quiet);
  const walk = h("div", { class: "slot" });
  const timeline = h("div", { class: "timeline" }, marks, slider);
  const comment = h(
    "div",
    { class: "slot" },
    h("p", { class: "caption" }, heading, mark),
    detail,
    luck,
  );
  const replayBoard =
    playBoard && button("play-board", label("replay.play-board"), playBoard, quiet);
  const root = h(
    "div",
    { class: "visit replay" },
    h("div", { class: "tools transport" }, play, pause, back, forward, speed, odds, exit),
    timeline,
    walk,
    h("div", { class: "tools offers" }, mistake, longPause, showMe),
    comment,
    judging,
    h("div", { class: "tools offers" }, onward, replayBoard, study),
    title.length > 0 && h("p", { class: "line player" }, () => sayAll(title)),
  );
  let marked = 0;

  /** @param {{frame: Frame, review: Review, wanted: number, playing: boolean, speed: number, hasPauses: boolean, showsOdds: boolean, walker: import("../walker.js").Walker | null}} state */
  function draw({ frame, review, wanted, playing, showsOdds, walker, ...state }) {
    const { total } = frame;
    const focused = focusedIn(play) ?? focusedIn(pause);
    show(play, !playing && !walker);
    show(pause, playing);
    if (focused) (playing ? pause : play).focus({ preventScroll: true });
    enable(back, wanted > 0);
    enable(forward, wanted < total);
    setAttribute(odds, "aria-pressed", showsOdds && !walker);
    setText(speed.children[0], say("replay.speed", { speed: state.speed }));
    setAttribute(speed, "aria-label", say("replay.said-speed", { speed: state.speed }));
    enable(mistake, review.faults.length);
    enable(longPause, state.hasPauses);
    fillWith(walk, walker?.root);
    root.classList.toggle("explaining", walker !== null);
    for (const part of [back, forward, speed, odds, timeline, mistake, longPause, comment])
      show(part, !walker);
    enable(showMe, frame.toExplain !== null);
    setAttribute(showMe, "aria-pressed", walker !== null);
    if (onward) enable(onward, frame.isOpen);

    const place = frame.mark && { step: frame.step + 1, total, mark: frame.mark };
    setText(heading, place ? say("replay.step", place) : say("replay.end"));
    setText(mark, frame.mark ? say(`mark.${frame.mark}`) : "");
    setAttribute(mark, "data-mark", frame.mark);
    setText(detail, sayAll(frame.remark.words));
    setText(luck, sayAll(review.luck ?? sentence("luck.judging")));
    show(judging, !review.luck);
    setAttribute(judging, "value", review.progress);
    setAttribute(slider, "max", total);
    setAttribute(
      slider,
      "aria-valuetext",
      place ? say("replay.said-step", place) : say("replay.said-end"),
    );
    slider.valueAsNumber = wanted;
    if (review.marks.length !== marked) drawMarks(review);
  }

  /** One path for each kind of mark, however long the game. @param {Review} review */
  function drawMarks(review) {
    marked = review.marks.length;
    const paths = Object.entries(MARK_HEIGHTS).map(([kind, height]) => {
      const ticks = review.marks.map((found, at) => (found === kind ? `M${at} 10v-${height}` : ""));
      return svg("path", { "data-mark": kind, d: ticks.join("") });
    });
    marks.setAttribute("viewBox", `0 0 ${review.total} 10`);
    marks.replaceChildren(...paths);
  }
  return { root, draw };
}
