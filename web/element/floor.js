// Runs first. A browser too old to draw the game says so in the game's place, and goes no further.

import { say } from "./ui/words.js";

if (!("adoptedStyleSheets" in document && CSS.supports("width: 1cqw"))) {
  class TooOld extends HTMLElement {
    connectedCallback() {
      this.textContent = say("start.too-old");
    }
  }
  customElements.define("minesweeper-game", TooOld);
  throw new Error(say("start.too-old"));
}
