import { practise, waitingPuzzles } from "../ledger/coaching.js";
import { Button } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useLoaded, useTasks } from "./tasks.jsx";

/**
 * @import { MessageId } from "../i18n/words.js"
 * @typedef {import("../bridge/bridge.js").Syllabus & {ledger: import("../ledger/ledger.js").Ledger, tasks: import("./tasks.jsx").Tasks}} Props
 */

/** The lessons, and practice. The lessons come first until all are done. @param {import("./index.jsx").DialogProps} props */
export function Syllabus({ page, close }) {
  const { ledger } = page;
  const tasks = useTasks(page);
  const load = async () =>
    ledger.ask("history.syllabus", { puzzles: await waitingPuzzles(ledger), nowMs: Date.now() });
  const syllabus = useLoaded(tasks, load, []);
  const next = syllabus?.lessons.find(({ done }) => !done);
  const first = next ? `lesson-${next.name}` : "practise-mix";
  return (
    <Dialog title="menu.learn" close={close} focus={syllabus && `[data-action="${first}"]`}>
      <OutcomeLine tasks={tasks} />
      <div class="stack syllabus">
        {syllabus &&
          (next ? [Lessons, Practice] : [Practice, Lessons]).map((Part) => (
            <Part key={Part} {...syllabus} ledger={ledger} tasks={tasks} />
          ))}
      </div>
    </Dialog>
  );
}

/** @param {Props} props */
function Lessons({ lessons, ledger, tasks }) {
  const { say } = useTranslator();
  return (
    <>
      <h3>{say("learn.lessons")}</h3>
      <div class="list numbered">
        {lessons.map(({ name, done }) => (
          <Button
            key={name}
            action={`lesson-${name}`}
            label={/** @type {MessageId} */ (`lesson.${name}.title`)}
            look="quiet"
            run={() => tasks.visit(ledger.ask("learn.lesson", { name }))}
          >
            {" "}
            {done && <small class="done">{say("learn.done")}</small>}
          </Button>
        ))}
      </div>
    </>
  );
}

/** @param {Props} props */
function Practice({ skills, due, ownPuzzles, replayPuzzles, ledger, tasks }) {
  const { say } = useTranslator();
  const from = replayPuzzles ? (ownPuzzles ? "both" : "replays") : "own";
  return (
    <>
      <h3>{say("learn.practice")}</h3>
      <div class="list">
        <Button
          action="practise-mix"
          label="learn.mix"
          look="quiet"
          run={() => tasks.visit(practise(ledger, null))}
        >
          {" "}
          <small>{say("learn.mix-note", { puzzles: ownPuzzles + replayPuzzles, from })}</small>
        </Button>
        {skills.map(({ technique, right, tried }) => (
          <Button
            key={technique}
            action={`practise-${technique}`}
            label={/** @type {MessageId} */ (`technique.${technique}`)}
            look="quiet"
            run={() => tasks.visit(practise(ledger, technique))}
          >
            {" "}
            <small>
              {due.includes(technique) && <span class="due">{say("learn.due")} </span>}
              {(tried > 0 || !due.includes(technique)) && say("learn.skill", { right, tried })}
              {tried > 0 && <progress max={tried} value={right} aria-hidden="true" />}
            </small>
          </Button>
        ))}
      </div>
    </>
  );
}
