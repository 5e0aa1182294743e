import controls from "./controls.css";
import theme from "./theme.css";

let text = theme + controls;
/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Each part adds its own CSS as it loads, after that of the parts that it imports. @param {string} css */
export function addStyles(css) {
  text += css;
  sheet?.replaceSync(text);
}

/** One constructed sheet for all elements. Unlike a `<style>`, it passes a strict CSP. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
  }
  return sheet;
}
