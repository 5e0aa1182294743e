import { Fragment } from "preact";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";

/** @param {import("./index.jsx").DialogProps} props */
export function Keys({ close }) {
  const { say } = useTranslator();
  /** @type {[keys: string[], meaning: import("../i18n/words.js").MessageId][]} */
  const keys = [
    [[say("keys.arrows")], "keys.move"],
    [[say("keys.home"), say("keys.end")], "keys.row-ends"],
    [[say("keys.page-up"), say("keys.page-down")], "keys.move-far"],
    [[say("keys.enter"), say("keys.space")], "keys.reveal"],
    [["F"], "keys.flag"],
    [["N", "F2"], "bar.new-game"],
    [["H"], "tool.hint"],
    [["O"], "tool.odds"],
    [["U"], "tool.undo"],
    [["P"], "bar.pause"],
    [["+", "−"], "keys.zoom"],
    [[say("keys.escape")], "keys.leave"],
    [["?"], "keys.list"],
  ];
  return (
    <Dialog title="menu.keys" close={close}>
      <dl class="keys">
        {keys.map(([names, meaning]) => (
          <Fragment key={meaning}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{say(meaning)}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
