import "../minesweeper.js";
import { SINGLE_FILE } from "#build";
import { acceptDropAndPaste } from "../element/ui/drop.js";
import { python } from "../python/client.js";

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

// Waiting for Python leaves it the whole connection, and means its files are here to hand over.
const stopWatching = python.watch(async (fraction) => {
  if (fraction < 1 || SINGLE_FILE || window.top !== window) return;
  queueMicrotask(() => stopWatching());
  // Unsupported, blocked or out of space: then the game plays online.
  await import("../install.js").then(({ installOffline }) => installOffline()).catch(() => {});
});
