// Runs first. A browser too old to draw the game says so in the game's place, and goes no further.

import { ENGLISH } from "#catalogues";

if (!("adoptedStyleSheets" in document && CSS.supports("width: 1cqw"))) {
  const tooOld = String(ENGLISH["start.too-old"]);
  class TooOld extends HTMLElement {
    connectedCallback() {
      this.textContent = tooOld;
    }
  }
  customElements.define("minesweeper-game", TooOld);
  throw new Error(tooOld);
}
