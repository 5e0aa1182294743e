import { useState } from "preact/hooks";
import { ask } from "../bridge/ask.js";
import { toSeconds } from "../i18n/formats.js";
import { isResult, markOf } from "../ledger/days.js";
import { Button } from "../ui/controls.jsx";
import { dateOf, today } from "../ui/dates.js";
import { Figures } from "../ui/figures.jsx";
import { shareResult, titleOf } from "../ui/share.js";
import { useTranslator } from "../ui/translate.js";
import { Calendar } from "./calendar.jsx";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useLoaded, useTasks } from "./tasks.jsx";

/** Today's board, and those of the days before. Its time and Share wait for Python. @param {import("./index.jsx").DialogProps} props */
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
    <Dialog title="daily.title" close={close} look="high" focus="[data-action=play-daily]">
      <div class="stack">
        <p>
          <strong>{format("fullDay", dateOf(day))}</strong>
          <br />
          <span>
            {say("daily.status", {
              ending,
              time: ms === undefined ? "no" : "yes",
              seconds: toSeconds(ms ?? 0),
            })}
          </span>
        </p>
        <div class="tools">
          <Button action="play-daily" look={isResult(ending) ? "" : "primary"} run={play}>
            {say("daily.play", { ending })}
          </Button>
          {record && (
            <Button
              action="share-daily"
              label="result.pass-on"
              look="primary"
              run={() => tasks.attempt(share)}
            />
          )}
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
