import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../bridge/ask.js";
import { toSeconds } from "../i18n/formats.js";
import { fiveOf, isResult, markOf } from "../ledger/days.js";
import { prepareFirst, seriesOptions, startPuzzles } from "../modes/series.js";
import { Button } from "../ui/controls.jsx";
import { dateOf, today } from "../ui/dates.js";
import { Figures } from "../ui/figures.jsx";
import { Squares } from "../ui/progress.jsx";
import { shareResult, titleOf } from "../ui/share.js";
import { useTranslator } from "../ui/translate.js";
import { Calendar } from "./calendar.jsx";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useLoaded, useTasks } from "./tasks.jsx";

/** Today's five puzzles and board, and those of the days before. The board's time and Share wait for Python. @param {import("./index.jsx").DialogProps} props */
export function Daily({ page, close }) {
  const translator = useTranslator();
  const { say, format } = translator;
  const { ledger } = page;
  const tasks = useTasks(page);
  const [picked, pick] = useState("");
  const day = picked || today();
  const loaded = useLoaded(tasks, () => load(ledger, day), [day, today()]);
  const { ms, record } = loaded?.day === day ? loaded : {};
  const ending = markOf(ledger, day);

  function play() {
    close();
    page.play.offerDaily(day);
  }

  async function share() {
    const title = titleOf(translator, "daily", day);
    return shareResult(translator, await ask("history.share", { record: record ?? null, title }));
  }

  return (
    <Dialog title="bar.daily" close={close} look="high" focus=".card button">
      <h3>{format("fullDay", dateOf(day))}</h3>
      {page.offers("puzzles") && <Five key={day} ledger={ledger} day={day} tasks={tasks} />}
      <div class="card">
        <p>
          <strong>{say("daily.title")}</strong>
          <small>
            {say("daily.status", {
              ending,
              time: ms === undefined ? "no" : "yes",
              seconds: toSeconds(ms ?? 0),
            })}
          </small>
        </p>
        <div class="tools">
          {record && (
            <Button
              action="share-daily"
              label="result.pass-on"
              icon="share"
              look="bare"
              run={() => tasks.attempt(share)}
            />
          )}
          <Button action="play-daily" look={isResult(ending) ? "" : "primary"} run={play}>
            {say("daily.play", { ending })}
          </Button>
        </div>
      </div>
      <OutcomeLine tasks={tasks} />
      <Calendar key={today()} ledger={ledger} chosen={day} choose={pick} />
      {loaded && (
        <Figures
          figures={[
            ["daily.run", loaded.run.now],
            ["daily.longest-run", loaded.run.longest],
          ]}
        />
      )}
    </Dialog>
  );
}

/** @param {{ledger: import("../ledger/ledger.js").Ledger, day: string, tasks: import("./tasks.jsx").Tasks}} props */
function Five({ ledger, day, tasks }) {
  const { say } = useTranslator();
  const options = useMemo(() => seriesOptions("five", { day }), []);
  useLayoutEffect(() => void prepareFirst(ledger, [options], tasks.closed), []);
  const marks = fiveOf(ledger, day);
  const isDone = !marks.includes(".");
  return (
    <div class="card">
      <p>
        <strong>{say("puzzles.kind.five")}</strong>
        <Squares marks={marks} />
      </p>
      <Button
        action="play-five"
        look={isDone ? "" : "primary"}
        run={() => tasks.visit(startPuzzles(ledger, options))}
      >
        {isDone
          ? say("puzzles.see-result")
          : say("daily.play", { ending: marks[0] === "." ? "new" : "begun" })}
      </Button>
    </div>
  );
}

/**
 * @param {import("../ledger/ledger.js").Ledger} ledger
 * @param {string} day
 */
async function load(ledger, day) {
  const rows = (await ledger.ofDay(day)).map(({ text }) => text);
  const { run, result } = await ledger.ask("history.calendar", { asOf: today(), rows });
  const record = result && (await ledger.record(result.id).catch(() => null));
  return { day, run, ms: result?.ms, record };
}
