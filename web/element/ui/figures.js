import { h } from "./dom.js";
import css from "./figures.css";
import { addStyles } from "./styles.js";

addStyles(css);

/**
 * Figures, each under its name.
 * @param {[name: string, value: string | number][]} entries
 */
export function figures(entries) {
  const figure = (/** @type {[string, string | number]} */ [name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value)));
  return h("dl", { class: "figures" }, ...entries.map(figure));
}

/** Cut to tenths, not rounded, so that it agrees with the clock's whole seconds. @param {number} ms */
export function toSeconds(ms) {
  return Math.floor(ms / 100) / 10;
}
