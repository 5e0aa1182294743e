import { Button } from "../ui/controls.jsx";
import { Figures } from "../ui/figures.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";

const MOST_SKIPPED_SHOWN = 200;

/** How far the reading of many replays has come. @param {import("./index.jsx").DialogProps} props */
export function Archive({ page, close }) {
  const { say, sayAll } = useTranslator();
  const job = page.archiveImport;
  const { files, done, skipped, isRunning, isFinished } = job;
  const count = say("archive.count", { done, files: files.length });
  return (
    <Dialog title="archive.title" close={close} look="tall" onDrop={(it) => page.openAll(it)}>
      <p class="outcome">
        <span role={isRunning ? undefined : "status"}>{count}</span>
        <progress aria-label={count} value={done} max={files.length} />
      </p>
      <div class="tools">
        <Button
          action={isRunning ? "stop-archive" : "go-on-archive"}
          label={isRunning ? "archive.stop" : "archive.go-on"}
          enabled={!isFinished}
          run={() => (isRunning ? job.stop() : job.run())}
        />
        {page.offers("games") && (
          <Button
            action="see-archive"
            label="archive.see"
            look={isFinished ? "primary last" : "last"}
            enabled={page.archives.players.includes(job.player ?? "\n")}
            run={() => page.dialogs.show("games", job.player)}
          />
        )}
      </div>
      <p class="outcome failed" role="alert">
        {sayAll(job.trouble) || null}
      </p>
      <Figures
        figures={[
          ["archive.added", job.added],
          ["archive.repeats", job.repeats],
          ["archive.skipped", skipped.length],
        ]}
      />
      <small>{say("archive.note")}</small>
      {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ name, cause }, at) => (
        <p key={at} class="field">
          {name}
          <small>{sayAll(cause)}</small>
        </p>
      ))}
    </Dialog>
  );
}
