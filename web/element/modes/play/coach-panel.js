import { LOGICS } from "../../storage/choices.js";
import { button } from "../../ui/controls.js";
import { fillWith, h, setAttribute, setText, show } from "../../ui/dom.js";
import { addStyles } from "../../ui/styles.js";
import css from "./coach.css";

addStyles(css);

/**
 * Under the line of guidance: a hint's steps, the choice of a grade, and a newcomer's first lesson.
 * @param {import("./hand.js").Hand} hand
 * @param {import("../mode.js").Stage} stage
 * @param {import("../../storage/choices.js").Choices} choices
 * @param {() => unknown} newGame
 */
export function coachPanel(hand, stage, choices, newGame) {
  const { say, label } = stage.voice;
  const walk = h("div", { class: "slot" });
  const grades = LOGICS.map((logic) => {
    const name = logic || "any";
    return button(`logic-${name}`, label(`logic.${name}`), () => {
      choices.choose({ logic });
      newGame();
    });
  });
  const note = h("p", { class: "line" });
  const grading = h(
    "div",
    { class: "grading", role: "group", "aria-label": label("logic.name") },
    h(
      "div",
      { class: "tools" },
      h("span", { "aria-hidden": "true" }, label("logic.name")),
      ...grades,
    ),
    note,
  );
  const firstLesson = async () =>
    stage.visit(await stage.ledger.ask("learn.lesson", { name: null }));
  const offer = button("first-lesson", label("learn.offer"), () => stage.attempt(firstLesson()), {
    look: "quiet offer",
  });

  function draw() {
    const { noGuess, logic } = choices.now;
    const isFresh = hand.view.untouched && !hand.waiting.length;
    fillWith(walk, hand.paused ? null : hand.walker?.root);
    show(grading, noGuess && isFresh && stage.offers("level"));
    for (const [at, grade] of grades.entries())
      setAttribute(grade, "aria-pressed", LOGICS[at] === logic);
    setText(note, say("logic.note", { logic }));
    const isNewcomer = stage.ledger.standing.isEmpty;
    show(offer, hand.view.status === "ready" && isNewcomer && stage.offers("learn"));
  }
  return { root: h("div", { class: "coach" }, walk, grading, offer), draw };
}
