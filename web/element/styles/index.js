import board from "./board.css";
import controls from "./controls.css";
import dialogs from "./dialogs.css";
import layout from "./layout.css";
import theme from "./theme.css";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** One constructed sheet for all elements. Unlike a `<style>`, it passes a strict CSP. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([theme, controls, layout, board, dialogs].join(""));
  }
  return sheet;
}
