import { practise as puzzleOf, waitingPuzzles } from "../ledger/coaching.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { outcome, showDialog, visitFrom } from "./dialog.js";

/**
 * @import { Skill, Syllabus, Technique } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 * @import { MessageId } from "../ui/words.js"
 */

/**
 * The lessons, and practice with the player's progress at each technique.
 * @param {import("./dialog.js").Place} place
 * @param {import("../ledger/ledger.js").Ledger} ledger
 * @param {import("../modes/mode.js").Stage["visit"]} visit
 */
export function showSyllabus(place, ledger, visit) {
  const { say } = place.voice;
  const body = h("div", { class: "stack syllabus" });
  const result = outcome(place.voice);
  const dialog = showDialog(place, say("menu.learn"), result.root, body);

  const start = visitFrom(dialog, result, visit);
  /** @param {Technique | null} technique */
  const practise = (technique) => start(puzzleOf(ledger, technique));

  /** @param {Syllabus} syllabus */
  function draw({ lessons, skills, ownPuzzles, replayPuzzles }) {
    const lessonRows = lessons.map(({ name, done }) => {
      const title = say(/** @type {MessageId} */ (`lesson.${name}.title`));
      const open = () => start(ledger.ask("learn.lesson", { name }));
      return row(
        `lesson-${name}`,
        title,
        open,
        done && h("small", { class: "done" }, say("learn.done")),
      );
    });
    const skillRows = skills.map((skill) => {
      const title = say(/** @type {MessageId} */ (`technique.${skill.technique}`));
      return row(
        `practise-${skill.technique}`,
        title,
        () => practise(skill.technique),
        progress(place.voice, skill),
      );
    });
    const mix = row(
      "practise-mix",
      say("learn.mix"),
      () => practise(null),
      h(
        "small",
        {},
        say("learn.mix-note", {
          puzzles: ownPuzzles + replayPuzzles,
          from: replayPuzzles ? (ownPuzzles ? "both" : "replays") : "own",
        }),
      ),
    );
    const parts = [
      [h("h3", {}, say("learn.lessons")), h("div", { class: "list numbered" }, ...lessonRows)],
      [h("h3", {}, say("learn.practice")), h("div", { class: "list" }, mix, ...skillRows)],
    ];
    const next = lessonRows[lessons.findIndex(({ done }) => !done)];
    body.replaceChildren(...(next ? parts : parts.reverse()).flat());
    (next ?? mix).focus();
  }
  result.attempt(async () =>
    draw(await ledger.ask("history.syllabus", { puzzles: await waitingPuzzles(ledger) })),
  );
}

/** @type {(name: string, title: string, run: () => unknown, note: Node | false) => HTMLElement} */
function row(name, title, run, note) {
  const root = button(name, title, run, { look: "quiet" });
  if (note) root.append(" ", note);
  return root;
}

/** @type {(voice: Voice, skill: Skill) => Node} */
function progress({ say }, { right, tried, dueMs }) {
  const isDue = dueMs !== null && dueMs <= Date.now();
  return h(
    "small",
    {},
    isDue && h("span", { class: "due" }, `${say("learn.due")} `),
    say("learn.skill", { right, tried }),
    tried > 0 && h("progress", { value: right, max: tried, "aria-hidden": "true" }),
  );
}
