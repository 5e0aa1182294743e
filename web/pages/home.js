import "../minesweeper.js";
import { acceptDropAndPaste } from "../element/drop.js";
import { installOffline } from "../install.js";

/** @import { MinesweeperGameElement } from "../minesweeper.js" */

const game = /** @type {MinesweeperGameElement} */ (document.querySelector("minesweeper-game"));

const hasLink = () => /^#(board|replay)=/.test(location.hash);

/** Or a reload would open the link again, over the game that came of it. */
function dropLink() {
  if (hasLink()) history.replaceState(null, "", location.href.split("#")[0]);
}

async function openLink() {
  const link = location.hash;
  if (!hasLink()) return;
  await game.open(link);
  // A replay ends no game, so it stays in the address, to be reloaded or passed on.
  if (location.hash === link && link.startsWith("#board")) dropLink();
}

openLink();
window.addEventListener("hashchange", openLink);
game.addEventListener("minesweeper-start", dropLink);
acceptDropAndPaste(document.documentElement, (source) => game.open(source));
installOffline();
