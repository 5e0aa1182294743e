import "../minesweeper.js";
import { SINGLE_FILE } from "#build";
import { isPlain } from "../element/board/keyboard.js";
import { acceptDropAndPaste } from "../element/ui/drop.js";
import { install } from "../install.js";
import { watchProgress } from "../python/startup.js";
import { followAddress } from "./address.js";

/** @import { MinesweeperGameElement } from "../minesweeper.js" */

const game = /** @type {MinesweeperGameElement} */ (document.querySelector("minesweeper-game"));

const shadow = /** @type {ShadowRoot} */ (game.shadowRoot);

followAddress(game);
acceptDropAndPaste(document.documentElement, (detail) =>
  shadow.dispatchEvent(new CustomEvent("open-all", { detail })),
);

// The page is the game's own, so its keys need no click first. Enter would reveal a cell unseen.
document.addEventListener("keydown", (event) => {
  const cell = shadow.querySelector("[role=gridcell][tabindex='0']");
  const isFree =
    event.target === document.body && isPlain(event) && /^(\S|Arrow.+|Escape|F2)$/.test(event.key);
  if (!isFree || !(cell instanceof HTMLElement)) return;
  cell.focus({ preventScroll: true });
  const target = shadow.activeElement ?? shadow.firstElementChild;
  if (!target?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
});

// Install only once Python is up: it then had the whole connection, and its files can be reused.
watchProgress((fraction) => {
  if (fraction === 1 && !SINGLE_FILE && window.top === window) install();
});
