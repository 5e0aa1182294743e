import { MinesweeperGame } from "./element/element.js";

// A page may load this module from two addresses.
if (!customElements.get("minesweeper-game")) {
  customElements.define("minesweeper-game", MinesweeperGame);
}
