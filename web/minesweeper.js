import "./element/floor.js";
import { MinesweeperGame } from "./element/element.js";

// Private: for an element of an older build, whose runtime has gone from the site.
export { createApp as _createApp } from "./element/app.js";

// A page may load this module from two addresses.
if (!customElements.get("minesweeper-game")) {
  customElements.define("minesweeper-game", MinesweeperGame);
}
