import { LANGUAGE_NAMES } from "#catalogues";
import { HOLD_MS, THEMES } from "../storage/choices.js";
import { Dropdown, Switch } from "../ui/controls.jsx";
import { sound } from "../ui/sounds.js";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";

const LOOKS = /** @type {const} */ (["soft", "classic", "meadow"]);

/** @param {import("./index.jsx").DialogProps} props */
export function Options({ page, close }) {
  const { say } = useTranslator();
  const { now } = page.choices;

  /** @param {Partial<typeof now>} changes */
  function choose(changes) {
    page.choices.choose(changes);
    if (changes.sound) sound("flag");
    page.redraw();
  }

  /** @type {(name: "theme" | "look" | "language", options: import("preact").ComponentChildren) => import("preact").VNode} */
  const list = (name, options) => (
    <label class="field">
      {say(`options.${name}`)}
      <Dropdown name={name} value={now[name]} choose={(value) => choose({ [name]: value })}>
        {options}
      </Dropdown>
    </label>
  );
  return (
    <Dialog title="menu.options" close={close}>
      {!page.language.ofHost && list("language", <Languages />)}
      <div class="fields wide">
        {list(
          "theme",
          THEMES.map((it) => (
            <option key={it} value={it}>
              {say(`options.theme.${it}`)}
            </option>
          )),
        )}
        {list(
          "look",
          LOOKS.map((it) => (
            <option key={it} value={it}>
              {say(`options.look.${it}`)}
            </option>
          )),
        )}
      </div>
      <Option name="sound" on={now.sound} onChange={(sound) => choose({ sound })} />
      {page.offers("level") && (
        <Option name="no-guess" on={now.noGuess} onChange={(on) => page.play.chooseNoGuess(on)} />
      )}
      <Option name="chording" on={now.chording} onChange={(chording) => choose({ chording })} />
      <Option name="pace" on={now.pace} onChange={(pace) => choose({ pace })} />
      <Option
        name="hold-reveals"
        on={now.holdReveals}
        onChange={(holdReveals) => choose({ holdReveals })}
      />
      <label class="field">
        {say("options.hold")}
        <input
          type="range"
          name="hold"
          {...HOLD_MS}
          value={now.holdMs}
          onInput={({ currentTarget }) => choose({ holdMs: currentTarget.valueAsNumber })}
        />
        <small>{say("options.hold-time", { ms: now.holdMs })}</small>
      </label>
    </Dialog>
  );
}

function Languages() {
  return (
    <>
      <option value="">{useTranslator().say("options.language.auto")}</option>
      {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </>
  );
}

/** @param {{name: "no-guess" | "chording" | "hold-reveals" | "pace" | "sound", on: boolean, onChange: (on: boolean) => unknown}} props */
function Option({ name, on, onChange }) {
  const { say } = useTranslator();
  return (
    <div class="field">
      <Switch name={name} label={`options.${name}`} on={on} onChange={onChange} />
      {name !== "sound" && <small>{say(`options.${name}-note`)}</small>}
    </div>
  );
}
