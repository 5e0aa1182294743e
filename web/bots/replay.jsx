import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { importAddress, SITE_URL } from "#build";
import { Button } from "../element/ui/controls.jsx";
import { useTranslator } from "../element/ui/translate.js";

/** The game itself shows a bot's game, with its own Python and apart from the player's data. @param {import("./view.jsx").Props} props */
export function Replay({ ctrl }) {
  const { say, language } = useTranslator();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    importAddress(`${SITE_URL}minesweeper.js`).catch(() => setFailed(true));
  }, []);
  const attributes = { board: ctrl.replay, lang: language, theme: ctrl.choices.now.theme };
  return (
    <dialog ref={dialog} aria-label={say("replay.name")} onClose={() => ctrl.closeReplay()}>
      <Button
        action="close"
        label="bar.dismiss"
        icon="close"
        look="bare quiet"
        run={() => dialog.current?.close()}
      />
      {hasFailed && <p role="alert">{say("start.failed", { trouble: "offline" })}</p>}
      {h("minesweeper-game", {
        ...attributes,
        controls: "help",
        "storage-key": "minesweeper-bots",
      })}
    </dialog>
  );
}
