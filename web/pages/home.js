import "../minesweeper.js";
import { acceptDropAndPaste } from "../element/drop.js";
import { installOffline } from "../install.js";

/** @import { MinesweeperGameElement } from "../minesweeper.js" */

const game = /** @type {MinesweeperGameElement} */ (document.querySelector("minesweeper-game"));

async function openLink() {
  const link = location.hash;
  if (!/^#(board|replay)=/.test(link)) return;
  await game.open(link);
  // Or a reload would open it again, over the game that came of it.
  if (location.hash === link) history.replaceState(null, "", location.href.split("#")[0]);
}

openLink();
window.addEventListener("hashchange", openLink);
acceptDropAndPaste(document.documentElement, (source) => game.open(source));
installOffline();
