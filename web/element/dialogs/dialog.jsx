import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls.jsx";
import { acceptDropAndPaste } from "../ui/drop.js";
import { useTranslator } from "../ui/translate.js";

/**
 * @typedef {object} Props
 * @property {import("../i18n/words.js").MessageId} title
 * @property {() => unknown} close
 * @property {string} [look] classes
 * @property {string | false | null} [focus] a selector for what takes the focus
 * @property {(sources: (string | Blob)[]) => unknown} [onDrop] takes what is dropped or pasted on it
 * @property {import("preact").ComponentChildren} children
 */

/** The browser's own modal dialog, which holds the focus, gives it back, and closes on Escape. @param {Props} props */
export function Dialog({ title, close, look, focus, onDrop, children }) {
  const { say } = useTranslator();
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const isOnBackdrop = useRef(false);
  const drop = useRef(onDrop);
  drop.current = onDrop;

  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (element.current);
    // Even if it takes nothing, the game behind it must not open what is dropped here.
    acceptDropAndPaste(dialog, (sources) => drop.current?.(sources));
    dialog.showModal();
    return () => dialog.close();
  }, []);
  useLayoutEffect(() => {
    const wanted = focus && element.current?.querySelector(focus);
    if (wanted instanceof HTMLElement) wanted.focus();
  }, [focus]);

  // The sheet fills the dialog, so a press on the dialog itself is on the backdrop.
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the browser's own
    <dialog
      ref={element}
      class={look}
      part="dialog"
      aria-label={say(title)}
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onPointerDown={({ target, currentTarget }) => {
        isOnBackdrop.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) =>
        isOnBackdrop.current && target === currentTarget && close()
      }
    >
      <div class="sheet">
        <div class="title">
          <h2>{say(title)}</h2>
          <Button action="close" label="dialog.close" icon="close" look="bare quiet" run={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** @param {{name: import("../modes/mode.js").Question, answer: (isYes: boolean) => void}} props */
export function Confirm({ name, answer }) {
  return (
    <Dialog title={`question.${name}.title`} close={() => answer(false)} focus="[data-action=no]">
      <p>{useTranslator().say(`question.${name}.note`)}</p>
      <div class="actions">
        <Button action="no" label={`question.${name}.no`} run={() => answer(false)} />
        <Button
          action="yes"
          label={`question.${name}.yes`}
          look="primary"
          run={() => answer(true)}
        />
      </div>
    </Dialog>
  );
}
