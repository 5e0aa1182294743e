import "./element/floor.js";
import { MinesweeperGame } from "./element/element.js";

// Private: for an element of an older build, whose own files have gone from the site.
export { parts as _parts1 } from "./element/element.js";

// A page may load this module from two addresses.
if (!customElements.get("minesweeper-game")) {
  customElements.define("minesweeper-game", MinesweeperGame);
}
