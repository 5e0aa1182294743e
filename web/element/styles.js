import { MODES } from "#modes";
import css from "./style.css";

/** One constructed sheet for all elements. Unlike a `<style>`, it passes a strict CSP. */
export const sheet = new CSSStyleSheet();
sheet.replaceSync([css, ...Object.values(MODES).map((mode) => mode.css)].join(""));
