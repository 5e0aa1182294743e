import "../minesweeper.js";
import { SINGLE_FILE } from "#build";
import { acceptDropAndPaste } from "../element/ui/drop.js";
import { install } from "../install.js";
import { watchProgress } from "../python/startup.js";

/** @import { MinesweeperGameElement } from "../minesweeper.js" */

const game = /** @type {MinesweeperGameElement} */ (document.querySelector("minesweeper-game"));

const hasLink = () => /^#(board|replay|daily|position)=/.test(location.hash);
let opening = 0;

/** Clear the link from the address, or a reload would open it over the player's current game. */
function dropLink() {
  if (hasLink() && !opening) history.replaceState(null, "", location.href.split("#")[0]);
}

async function openLink() {
  if (!hasLink()) return;
  opening += 1;
  await game.open(location.hash);
  opening -= 1;
  // A replay or a position stays in the address while it is showing, to be reloaded or passed on.
  if (!/^#(replay|position)/.test(location.hash)) dropLink();
}

openLink();
window.addEventListener("hashchange", openLink);
game.addEventListener("minesweeper-start", dropLink);
game.shadowRoot?.addEventListener("visit-end", dropLink);
acceptDropAndPaste(document.documentElement, (source) => game.open(source));

// Install only once Python is up: it then had the whole connection, and its files can be reused.
watchProgress((fraction) => {
  if (fraction === 1 && !SINGLE_FILE && window.top === window) install();
});
