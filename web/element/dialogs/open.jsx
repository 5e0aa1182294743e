import { useRef } from "preact/hooks";
import { Button, FileButton } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useTasks } from "./tasks.jsx";

/** @param {import("./index.jsx").DialogProps} props */
export function Open({ page, close }) {
  const { say } = useTranslator();
  const tasks = useTasks(page);
  const pasted = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  /** @param {string | Blob} source */
  const open = (source) =>
    tasks.attempt(async () => {
      const opened = await page.play.read(source);
      if (tasks.closed.aborted) return;
      close();
      await page.play.open(opened);
    });

  /** @param {(string | Blob)[]} sources */
  function openAll(sources) {
    if (sources.length === 1) return open(sources[0]);
    return page.openAll(sources);
  }
  return (
    <Dialog title="menu.open" close={close} onDrop={openAll}>
      <p>{say("open.note")}</p>
      <div class="list">
        <FileButton action="choose-file" label="open.choose" icon="open" onPick={openAll} />
        <FileButton
          action="choose-folder"
          label="open.folder"
          icon="open"
          onPick={openAll}
          isForFolder
        />
      </div>
      <label class="field">
        {say("open.paste")}
        <textarea ref={pasted} name="board" rows={4} spellcheck={false} onInput={tasks.clear} />
      </label>
      <OutcomeLine tasks={tasks} />
      <div class="actions">
        <Button
          action="open-text"
          label="open.open"
          look="primary"
          run={() => open(pasted.current?.value ?? "")}
        />
      </div>
    </Dialog>
  );
}
