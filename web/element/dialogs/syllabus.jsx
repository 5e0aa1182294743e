import { useLayoutEffect, useMemo } from "preact/hooks";
import { Picture } from "../board/picture.jsx";
import { sentence } from "../i18n/words.js";
import { prepareFirst, seriesOptions, startPuzzles } from "../modes/series.js";
import { Button, Icon } from "../ui/controls.jsx";
import { Rungs } from "../ui/progress.jsx";
import { Sentences } from "../ui/sentences.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useLoaded, useTasks } from "./tasks.jsx";

/**
 * @import { PathStop, Skill, Syllabus as Loaded, SeriesOptions } from "../bridge/bridge.js"
 * @import { MessageId } from "../i18n/words.js"
 * @typedef {(options: SeriesOptions) => unknown} Start
 */

/** The puzzles to climb, and the path of lessons. @param {import("./index.jsx").DialogProps} props */
export function Syllabus({ page, close }) {
  const { say } = useTranslator();
  const { ledger, offers } = page;
  const tasks = useTasks(page);
  const load = () => ledger.ask("history.syllabus", { nowMs: Date.now() });
  const syllabus = useLoaded(tasks, load, []);
  /** @type {Start} */
  const start = (options) => tasks.visit(startPuzzles(ledger, options));
  const next = syllabus?.path.find(({ lesson, isDone }) => lesson && !isDone);
  const first = offers("puzzles") ? "climb" : next ? `lesson-${next.lesson}` : "practise-mix";
  return (
    <Dialog
      title={offers("puzzles") ? "bar.puzzles" : "menu.learn"}
      close={close}
      focus={syllabus && `[data-action="${first}"]`}
    >
      <OutcomeLine tasks={tasks} />
      {syllabus && (
        <div class="choices">
          {offers("puzzles") && <Climbs {...syllabus} {...{ ledger, start, tasks }} />}
          <Button action="practise-mix" look="choice" run={() => start(seriesOptions("practice"))}>
            <Icon name="again" />
            {say("learn.mix")}
            <small>{say("learn.mix-note", { puzzles: syllabus.waiting })}</small>
          </Button>
        </div>
      )}
      {syllabus && offers("learn") && (
        <>
          <h3>{say("learn.lessons")}</h3>
          <div class="path">
            {syllabus.path.map((stop) =>
              stop.skill ? (
                <Practice key={stop.skill.technique} {...stop} skill={stop.skill} start={start} />
              ) : (
                <Lesson
                  key={stop.lesson}
                  {...stop}
                  isNext={stop === next}
                  run={() => tasks.visit(ledger.ask("learn.lesson", { name: stop.lesson }))}
                />
              ),
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

/** @param {Loaded & {ledger: import("../ledger/ledger.js").Ledger, start: Start, tasks: import("./tasks.jsx").Tasks}} props */
function Climbs({ ladder, bestRun, bestTimedRun, ledger, start, tasks }) {
  const { say } = useTranslator();
  const [climb, run] = useMemo(() => [seriesOptions("ladder"), seriesOptions("run")], []);
  useLayoutEffect(() => void prepareFirst(ledger, [climb, run], tasks.closed), []);
  const runs = /** @type {const} */ ([
    ["run", "cup", bestRun],
    ["timed-run", "clock", bestTimedRun],
  ]);
  return (
    <>
      <div class="card ladder">
        <strong>{say("puzzles.standing", { ...ladder })}</strong>
        <Button action="climb" label="puzzles.climb" look="primary" run={() => start(climb)} />
        <Rungs {...ladder} />
      </div>
      {runs.map(([kind, icon, best]) => (
        <Button key={kind} action={kind} look="choice half" run={() => start({ ...run, kind })}>
          <Icon name={icon} />
          {say(`puzzles.kind.${kind}`)}
          <small>
            {say(best || kind === "run" ? "puzzles.best" : "puzzles.against-the-clock", { best })}
          </small>
        </Button>
      ))}
    </>
  );
}

/** @param {PathStop & {isNext: boolean, run: () => unknown}} props */
function Lesson({ lesson, picture, isDone, isNext, run }) {
  return (
    <Button
      action={`lesson-${lesson}`}
      look="quiet stop"
      aria-current={isNext ? "step" : undefined}
      run={run}
    >
      <span class="emblem">
        <Picture rows={picture} />
        {isDone && <Done />}
      </span>
      <span>
        <Sentences words={sentence(/** @type {MessageId} */ (`lesson.${lesson}.title`))} />
      </span>
    </Button>
  );
}

/** @param {PathStop & {skill: Skill, start: Start}} props */
function Practice({ skill: { technique, right, tried }, isDone, isDue, start }) {
  const { say } = useTranslator();
  const name = say(/** @type {MessageId} */ (`technique.${technique}`));
  return (
    <Button
      action={`practise-${technique}`}
      look="quiet stop"
      run={() => start(seriesOptions("practice", { technique }))}
    >
      <span class="emblem round" style={{ "--filled": `${10 * right}%` }}>
        <Icon name="target" />
        {isDone && <Done />}
      </span>
      {say("learn.practice")}
      <span class="unseen">{name}</span>
      <small class={isDue ? "due" : undefined}>
        {isDue ? say("learn.due") : tried > 0 && say("learn.skill", { right, tried })}
      </small>
    </Button>
  );
}

function Done() {
  return (
    <span class="done">
      <Icon name="check" />
      <span class="unseen">{useTranslator().say("learn.done")}</span>
    </span>
  );
}
