import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HOME_URL, SINGLE_FILE, SITE_URL } from "#build";
import { fromBase64 } from "../../python/bytes.js";
import { sentence } from "../i18n/words.js";
import { Button } from "../ui/controls.jsx";
import { download } from "../ui/files.js";
import { addressOf } from "../ui/share.js";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useTasks } from "./tasks.jsx";

/** @import { Form } from "../bridge/bridge.js" */

/** @type {Partial<Record<Form, string>>} */
const FILE_NAMES = { evf: "game.evf", mbf: "board.mbf", mine: "position.mine" };

/** @param {import("./index.jsx").DialogProps} props */
export function Share({ page, close }) {
  const { say } = useTranslator();
  const tasks = useTasks(page);
  const { sharing } = page.mode.ctrl;
  const isGame = sharing?.locked !== undefined || sharing?.forms.includes("board-link");
  // The text is shown as well as copied, since a frame may be denied the clipboard.
  const [shown, show] = useState(/** @type {{text: string} | null} */ (null));
  const output = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => (shown ? output.current?.select() : undefined), [shown]);

  /** @param {Form} form */
  const share = (form) =>
    tasks.attempt(async () => {
      if (!sharing) return;
      const { data } = await sharing.export(form);
      if (FILE_NAMES[form]) return download(FILE_NAMES[form], fromBase64(data));
      const text = form === "id" ? atob(data).trim() : addressOf(atob(data));
      show({ text });
      return [...(await copy(text)), ...(text.startsWith("#") ? sentence("share.from-file") : [])];
    });
  // A position has only the one link, so it is made at once.
  useLayoutEffect(() => void (!isGame && sharing?.forms.length && share("position-link")), []);

  const shareAsPuzzle = () =>
    tasks.attempt(async () => {
      if (!sharing) return;
      const text = puzzleSnippet(atob((await sharing.export("position-link")).data));
      show({ text });
      return copy(text);
    });

  /** @param {Form[]} forms */
  const buttons = (forms) => (
    <div class="list">
      {forms.map((form) => (
        <Button
          key={form}
          action={`export-${form}`}
          label={`share.form.${form}`}
          enabled={Boolean(sharing?.forms.includes(form))}
          run={() => share(form)}
        />
      ))}
    </div>
  );
  return (
    <Dialog title="menu.share" close={close}>
      {buttons(
        isGame ? ["board-link", "replay-link", "race-link", "position-link"] : ["position-link"],
      )}
      {!isGame && sharing && /^https?:/.test(HOME_URL) && !SINGLE_FILE && (
        <div class="list">
          <Button action="export-snippet" label="share.snippet" run={shareAsPuzzle} />
        </div>
      )}
      {sharing?.locked && <p class="line">{say("share.locked")}</p>}
      <details>
        <summary data-action="more">{say("share.more")}</summary>
        {buttons(["id", "mbf", "evf", "mine"])}
      </details>
      {shown && (
        <input
          ref={output}
          name="output"
          readOnly
          aria-label={say("share.output")}
          value={shown.text}
        />
      )}
      <OutcomeLine tasks={tasks} />
    </Dialog>
  );
}

/** A frame, since that needs no header from either host. @param {string} link */
function puzzleSnippet(link) {
  const address = `${SITE_URL}embed.html?controls=none&amp;board=${encodeURIComponent(link)}`;
  return `<iframe src="${address}" title="Minesweeper" width="100%" height="760" style="border: 0"></iframe>`;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return sentence("share.copied");
  } catch {
    return sentence("share.copy-by-hand");
  }
}
