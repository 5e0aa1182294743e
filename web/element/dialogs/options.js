import { HOLD_MS, THEMES } from "../storage/choices.js";
import { dropdown, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sound } from "../ui/sounds.js";
import { say } from "../ui/words.js";
import { showDialog } from "./dialog.js";

/** @import { Chosen } from "../storage/choices.js" */

const LOOKS = /** @type {const} */ (["soft", "classic", "meadow"]);

/**
 * @param {import("./dialog.js").Place} place
 * @param {Chosen} now
 * @param {(changes: Partial<Chosen>) => void} choose
 * @param {((on: boolean) => void) | null} chooseNoGuess null if the host page has fixed the board
 */
export function showOptions(place, now, choose, chooseNoGuess) {
  /** @type {(name: "no-guess" | "chording" | "hold-reveals" | "sound", on: boolean, onChange: (on: boolean) => void) => Node} */
  function switchFor(name, on, onChange) {
    const { input, root } = toggle(name, say(`options.${name}`), onChange);
    input.checked = on;
    return h(
      "div",
      { class: "field" },
      root,
      name !== "sound" && h("small", {}, say(`options.${name}-note`)),
    );
  }

  /** @type {(name: "theme" | "look", options: HTMLOptionElement[]) => Node} */
  function listFor(name, options) {
    for (const option of options) option.selected = option.value === now[name];
    const select = h("select", { name }, ...options);
    select.addEventListener("change", () => choose({ [name]: select.value }));
    return h("label", { class: "field" }, say(`options.${name}`), dropdown(select));
  }

  const hold = h("input", { type: "range", name: "hold", ...HOLD_MS, value: now.holdMs });
  const holdTime = h("small", {}, say("options.hold-time", { ms: now.holdMs }));
  hold.addEventListener("input", () => {
    holdTime.textContent = say("options.hold-time", { ms: hold.valueAsNumber });
    choose({ holdMs: hold.valueAsNumber });
  });

  showDialog(
    place,
    say("menu.options"),
    h(
      "div",
      { class: "fields wide" },
      listFor(
        "theme",
        THEMES.map((value) => h("option", { value }, say(`options.theme.${value}`))),
      ),
      listFor(
        "look",
        LOOKS.map((value) => h("option", { value }, say(`options.look.${value}`))),
      ),
    ),
    switchFor("sound", now.sound, (on) => {
      choose({ sound: on });
      if (on) sound("flag");
    }),
    chooseNoGuess && switchFor("no-guess", now.noGuess, chooseNoGuess),
    switchFor("chording", now.chording, (on) => choose({ chording: on })),
    switchFor("hold-reveals", now.holdReveals, (on) => choose({ holdReveals: on })),
    h("label", { class: "field" }, say("options.hold"), hold, holdTime),
  );
}
