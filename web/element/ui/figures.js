import { h } from "./dom.js";
import css from "./figures.css";
import { addStyles } from "./styles.js";

addStyles(css);

/**
 * Figures, each under its name. One that has a meaning gives it when it is pressed.
 * @param {[name: string, value: string | number, meaning?: string][]} entries
 */
export function figures(entries) {
  const note = h("p", { class: "meaning", "aria-live": "polite" });
  /** @type {HTMLElement[]} */
  const askers = [];

  /** @type {(name: string, meaning: string) => HTMLElement} */
  function asker(name, meaning) {
    const root = h("button", { type: "button", "aria-expanded": "false" }, name);
    root.addEventListener("click", () => {
      const opens = note.textContent !== meaning;
      note.textContent = opens ? meaning : "";
      for (const other of askers)
        other.setAttribute("aria-expanded", String(opens && other === root));
    });
    askers.push(root);
    return root;
  }
  const all = entries.map(([name, value, meaning]) =>
    h("div", {}, h("dt", {}, meaning ? asker(name, meaning) : name), h("dd", {}, String(value))),
  );
  return h("div", {}, h("dl", { class: "figures" }, ...all), askers.length > 0 && note);
}

/** Cut to tenths, not rounded, so that it agrees with the clock's whole seconds. @param {number} ms */
export function toSeconds(ms) {
  return Math.floor(ms / 100) / 10;
}

/** @type {(voice: import("./voice.js").Voice, ms: number) => string} */
export function inSeconds({ say }, ms) {
  return say("result.seconds", { seconds: toSeconds(ms) });
}
