/** Each attribute is a property too, since frameworks set those. */

import { ATTRIBUTES, isSwitchedOn } from "./attributes.js";
import { setAttribute } from "./ui/dom.js";

const propertyOf = (/** @type {string} */ name) =>
  name.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/** @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const name of ATTRIBUTES) {
    Object.defineProperty(prototype, propertyOf(name), {
      get() {
        const value = this.getAttribute(name);
        if (["no-guess", "chording"].includes(name)) return isSwitchedOn(name, value);
        return value && ["columns", "rows", "mines"].includes(name) ? +value : value;
      },
      set(value) {
        setAttribute(this, name, value);
      },
    });
  }
}

/** A value set before the element was defined would shadow the accessor. @param {any} element */
export function adoptEarlyProperties(element) {
  for (const property of ATTRIBUTES.map(propertyOf)) {
    if (!Object.hasOwn(element, property)) continue;
    const value = element[property];
    delete element[property];
    element[property] = value;
  }
}
