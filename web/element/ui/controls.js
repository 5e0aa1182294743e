import { h, setAttribute } from "./dom.js";
import { ICONS } from "./icons.js";

/** @import { Label } from "./dom.js" */

/**
 * @param {string} action its name in `data-action`
 * @param {string | Label} label
 * @param {() => unknown} onPress
 * @param {{icon?: import("./icons.js").Icon, look?: string}} [options]
 *   `look` holds classes; with "bare" among them, the icon stands for the label.
 */
export function button(action, label, onPress, { icon, look = "" } = {}) {
  const bare = look.includes("bare");
  /** @type {HTMLButtonElement} */
  const element = h(
    "button",
    {
      type: "button",
      class: look,
      part: "button",
      "data-action": action,
      "aria-label": bare && label,
      title: bare && label,
      onclick: () => element.getAttribute("aria-disabled") === "true" || onPress(),
    },
    icon?.(),
    !bare && h("span", {}, label),
  );
  return element;
}

/**
 * Unlike `disabled`, this keeps the focus on a button that its own press has switched off.
 * @param {HTMLElement} control
 * @param {unknown} enabled
 */
export function enable(control, enabled) {
  setAttribute(control, "aria-disabled", enabled ? null : true);
}

/**
 * @param {string} name
 * @param {string | Label} label
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(name, label, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", name });
  input.addEventListener("change", () => onChange(input.checked));
  return { input, root: h("label", { class: "switch" }, input, h("span", {}, label)) };
}

/**
 * @param {HTMLSelectElement} select
 */
export function dropdown(select) {
  return h("span", { class: "dropdown" }, select, ICONS.down());
}
