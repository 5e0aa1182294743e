/** For what is drawn by hand, which is the board. */

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false));
  return element;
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
