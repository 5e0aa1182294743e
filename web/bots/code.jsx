/** The bot in the editor: which it is, what it does, and the ways in and out. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../element/i18n/words.js";
import { Button, Dropdown, FileButton } from "../element/ui/controls.jsx";
import { useTranslator } from "../element/ui/translate.js";
import { MOST_CHARS } from "./drafts.js";
import { Editor } from "./editor.js";
import { STARTER_NAMES } from "./starters.js";

/**
 * @import { MessageId } from "../element/i18n/words.js"
 * @import { Bot } from "./library.js"
 * @import { Props } from "./view.jsx"
 */

/** @param {Props & {editor: {current: Editor | null}}} props */
export function Code({ ctrl, editor }) {
  const { say } = useTranslator();
  const parent = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { bot } = ctrl.library;
  useLayoutEffect(() => {
    editor.current ??= new Editor(/** @type {HTMLElement} */ (parent.current), {
      onEdit: ctrl.edit,
      onTooLong: () => ctrl.tell(sentence("workshop.too-long", { limit: MOST_CHARS })),
    });
    editor.current.show({
      source: bot.source,
      errorLine: ctrl.errorLine,
      label: say("workshop.code"),
    });
  });
  return (
    <>
      <div class="tools">
        <Picker ctrl={ctrl} />
        <FileButton
          action="open-file"
          label="workshop.open"
          icon="open"
          look="bare"
          onPick={ctrl.openFiles}
        />
        <Button
          action="save-file"
          label="workshop.save"
          icon="save"
          look="bare"
          run={() => ctrl.saveFile()}
        />
        <Button
          action="delete"
          label="workshop.delete"
          icon="bin"
          look="bare"
          enabled={bot.origin === "draft"}
          run={() => ctrl.deleteDraft()}
        />
        <Button action="copy-link" label="workshop.link" icon="share" run={() => ctrl.copyLink()} />
      </div>
      <Notice ctrl={ctrl} />
      <div class="editor" ref={parent} />
      <small id="keys">{say("workshop.keys")}</small>
      <About ctrl={ctrl} />
    </>
  );
}

/** @param {Props} props */
function Picker({ ctrl }) {
  const { say } = useTranslator();
  const { bot, drafts, linked } = ctrl.library;
  const own = drafts.all.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

  /** @param {string} value */
  function choose(value) {
    const [origin, id] = /** @type {[Bot["origin"], string]} */ (value.split(":"));
    return ctrl.switchBot((library) => library.choose(origin, id));
  }
  return (
    <Dropdown
      name="bot"
      aria-label={say("workshop.bot")}
      value={`${bot.origin}:${bot.id}`}
      choose={choose}
    >
      {linked !== null && <option value="link:">{say("workshop.from-link")}</option>}
      <optgroup label={say("workshop.starters")}>
        {STARTER_NAMES.map((name, at) => (
          <option key={name} value={`starter:${name}`}>
            {at + 1}. {say(/** @type {MessageId} */ (`starter.${name}`))}
          </option>
        ))}
      </optgroup>
      {own.length > 0 && (
        <optgroup label={say("workshop.drafts")}>
          {own.map(({ id, name }) => (
            <option key={id} value={`draft:${id}`}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
    </Dropdown>
  );
}

/** @param {Props} props */
function Notice({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { bot, drafts } = ctrl.library;
  const words = [
    ...ctrl.notice,
    ...(bot.origin === "link" && !ctrl.notice.length ? sentence("workshop.linked") : []),
    ...(drafts.areUnsaved ? sentence("workshop.not-kept") : []),
  ];
  return (
    <div class={words.length ? "card told" : "unseen"}>
      <p role="status">{sayAll(words)}</p>
      {ctrl.library.deleted && words.length > 0 && (
        <Button
          action="bring-back"
          label="workshop.bring-back"
          icon="undo"
          run={() => ctrl.bringBack()}
        />
      )}
      {ctrl.linkToCopy && (
        <input
          readOnly
          aria-label={say("share.output")}
          value={ctrl.linkToCopy}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}

/** The lesson of the starter that was chosen last. It stays while the reader changes the code. @param {Props} props */
function About({ ctrl }) {
  const { say } = useTranslator();
  const name = ctrl.library.lastStarter;
  const next = STARTER_NAMES[STARTER_NAMES.indexOf(name) + 1];
  if (!name) return null;
  /** What stands between backticks is code. @param {"about" | "try"} part */
  const told = (part) =>
    say(/** @type {MessageId} */ (`starter.${name}.${part}`))
      .split("`")
      .map((text, at) => (at % 2 ? <code>{text}</code> : text));
  return (
    <div class="card about">
      <p>{told("about")}</p>
      <p>
        <b>{say("workshop.try")}</b> {told("try")}
      </p>
      <Button
        action="next-starter"
        label="workshop.next"
        icon="forward"
        enabled={Boolean(next)}
        run={() => ctrl.switchBot((library) => library.choose("starter", next))}
      />
    </div>
  );
}
