import controls from "./controls.css";
import theme from "./theme.css";

/** Constructed sheets, shared by all elements. Unlike a `<style>`, they pass a strict CSP. @type {CSSStyleSheet[]} */
const sheets = [];
/** @type {Set<WeakRef<ShadowRoot>>} */
const roots = new Set();

addStyles(theme + controls);

/**
 * Each part adds its own CSS as it loads, after that of the parts that it imports. A sheet of its
 * own spares the browser from restyling every cell.
 * @param {string} css
 */
export function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  for (const reference of roots) {
    const root = reference.deref();
    if (root) root.adoptedStyleSheets = sheets;
    else roots.delete(reference);
  }
}

/** Give it the sheets so far, and all that follow. @param {ShadowRoot} root */
export function adoptStyles(root) {
  root.adoptedStyleSheets = sheets;
  roots.add(new WeakRef(root));
}
