/** Ties the game on its own page to the address bar, and to Back. */

const hasLink = () => /^#(board|replay|race|daily|five|position)=/.test(location.hash);
const IN_VISIT = "visit";

/** @param {import("../minesweeper.js").MinesweeperGameElement} game */
export function followAddress(game) {
  const shadow = /** @type {ShadowRoot} */ (game.shadowRoot);
  let opening = 0;

  /** @param {string} fragment */
  const showLink = (fragment) =>
    history.replaceState(history.state, "", location.href.split("#")[0] + fragment);

  /** Or a reload would open it over the player's current game. */
  function dropLink() {
    if (hasLink() && !opening) showLink("");
  }

  async function openLink() {
    if (!hasLink()) return;
    opening += 1;
    // The link stays in the address if Python cannot start, and opens after a Retry.
    await game.open(location.hash).catch(() => {});
    opening -= 1;
    // A replay or a position stays in the address while it is showing, to be reloaded or passed on.
    const isUp = await game.ready.then(
      () => true,
      () => false,
    );
    if (isUp && !/^#(replay|position)/.test(location.hash)) dropLink();
  }

  /** A mode other than play has an entry in the history, so that Back closes it. @param {Event} event */
  function followVisit(event) {
    const isVisit = /** @type {CustomEvent<boolean>} */ (event).detail;
    dropLink();
    const hasEntry = history.state === IN_VISIT;
    if (isVisit && !hasEntry && !opening) history.pushState(IN_VISIT, "");
    if (!isVisit && hasEntry) history.back();
  }

  openLink();
  window.addEventListener("hashchange", openLink);
  window.addEventListener("popstate", () => {
    if (history.state !== IN_VISIT && !hasLink()) shadow.dispatchEvent(new Event("leave-visit"));
  });
  game.addEventListener("minesweeper-start", dropLink);
  shadow.addEventListener("visit", followVisit);
  shadow.addEventListener("position", (event) => {
    if (location.hash.startsWith("#position=")) showLink(/** @type {CustomEvent} */ (event).detail);
  });
}
