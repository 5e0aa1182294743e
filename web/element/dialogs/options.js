import { LANGUAGE_NAMES } from "#catalogues";
import { HOLD_MS, THEMES } from "../storage/choices.js";
import { dropdown, toggle } from "../ui/controls.js";
import { h, relabel } from "../ui/dom.js";
import { sound } from "../ui/sounds.js";
import { showDialog } from "./dialog.js";

/** @import { Chosen } from "../storage/choices.js" */

const LOOKS = /** @type {const} */ (["soft", "classic", "meadow"]);

/**
 * @param {import("./dialog.js").Place} place
 * @param {Chosen} now
 * @param {(changes: Partial<Chosen>) => void} choose
 * @param {object} host what the host page leaves to the player
 * @param {((on: boolean) => void) | null} host.chooseNoGuess
 * @param {boolean} host.offersLanguage
 */
export function showOptions(place, now, choose, { chooseNoGuess, offersLanguage }) {
  const { say, label } = place.voice;

  /** @type {(name: "no-guess" | "chording" | "hold-reveals" | "sound", on: boolean, onChange: (on: boolean) => void) => Node} */
  function switchFor(name, on, onChange) {
    const { input, root } = toggle(name, label(`options.${name}`), onChange);
    input.checked = on;
    return h(
      "div",
      { class: "field" },
      root,
      name !== "sound" && h("small", {}, label(`options.${name}-note`)),
    );
  }

  /** @type {(name: "theme" | "look" | "language", options: HTMLOptionElement[]) => Node} */
  function listFor(name, options) {
    for (const option of options) option.selected = option.value === now[name];
    const select = h("select", { name }, ...options);
    select.addEventListener("change", () => choose({ [name]: select.value }));
    return h("label", { class: "field" }, label(`options.${name}`), dropdown(select));
  }

  const hold = h("input", { type: "range", name: "hold", ...HOLD_MS, value: now.holdMs });
  const holdTime = h("small", {}, () => say("options.hold-time", { ms: hold.valueAsNumber }));
  hold.addEventListener("input", () => {
    relabel(dialog);
    choose({ holdMs: hold.valueAsNumber });
  });

  const languages = [
    h("option", { value: "" }, label("options.language.auto")),
    ...Object.entries(LANGUAGE_NAMES).map(([lang, name]) =>
      h("option", { value: lang, lang }, name),
    ),
  ];

  const dialog = showDialog(
    place,
    label("menu.options"),
    offersLanguage && listFor("language", languages),
    h(
      "div",
      { class: "fields wide" },
      listFor(
        "theme",
        THEMES.map((value) => h("option", { value }, label(`options.theme.${value}`))),
      ),
      listFor(
        "look",
        LOOKS.map((value) => h("option", { value }, label(`options.look.${value}`))),
      ),
    ),
    switchFor("sound", now.sound, (on) => {
      choose({ sound: on });
      if (on) sound("flag");
    }),
    chooseNoGuess && switchFor("no-guess", now.noGuess, chooseNoGuess),
    switchFor("chording", now.chording, (on) => choose({ chording: on })),
    switchFor("hold-reveals", now.holdReveals, (on) => choose({ holdReveals: on })),
    h("label", { class: "field" }, label("options.hold"), hold, holdTime),
  );
}
