/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Props */
/** @typedef {() => string} Label text that is asked for again when the language changes */
/** @typedef {Node | string | Label | false | null | undefined} Child */

/** @type {WeakMap<Element, (() => void)[]>} */
const labels = new WeakMap();

/**
 * Build an element. Strings become text nodes, so nothing a player supplies is ever markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props attributes, and listeners under names such as `onclick`
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value !== "function") {
      if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
    } else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else keepWriting(element, () => element.setAttribute(name, String(value(element))));
  }
  for (const child of children) {
    if (typeof child === "function") {
      const text = element.appendChild(new Text());
      keepWriting(element, () => setText(text, child()));
    } else if (child) element.append(child);
  }
  return element;
}

/** @type {(element: Element, write: () => void) => void} */
function keepWriting(element, write) {
  labels.set(element, [...(labels.get(element) ?? []), write]);
  write();
}

/** Write the labels within this element again. @param {Element} root */
export function relabel(root) {
  for (const element of root.querySelectorAll("*"))
    for (const write of labels.get(element) ?? []) write();
}

/**
 * Drawing runs often; writing only what differs spares layout and screen readers.
 * @param {Node} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value null or undefined removes it
 */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {unknown} shown
 */
export function show(element, shown) {
  element.toggleAttribute("hidden", !shown);
}

/**
 * @param {Element} holder
 * @param {Element | null} [content] its only child, or none
 */
export function fillWith(holder, content = null) {
  if (holder.firstChild !== content) holder.replaceChildren(...(content ? [content] : []));
}

/**
 * Whether the event is meant for a field or a dialog, and so not for the game.
 * @param {Event} event
 */
export function isTyping(event) {
  const fields = "dialog, select, textarea, input:not([type=checkbox], [type=range])";
  return event.composedPath().some((node) => node instanceof Element && node.matches(fields));
}

/**
 * What has the focus in or at `element`. `:focus` would miss it while the window is inactive.
 * @param {Element} element
 */
export function focusedIn(element) {
  const active = /** @type {ShadowRoot} */ (element.getRootNode()).activeElement;
  return active && element.contains(active) ? active : null;
}
