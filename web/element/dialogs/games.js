import { button } from "../ui/controls.js";
import { focusedIn, h } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";
import { outcome, showDialog, takers, visitFrom } from "./dialog.js";
import { gameList } from "./game-list.js";
import css from "./games.css";
import { insightsPage } from "./insights.js";
import { importFile, statisticsPage } from "./statistics.js";

/**
 * What each page of the dialog is given.
 * @typedef {object} Desk
 * @property {import("./dialog.js").Place} place
 * @property {import("../ledger/ledger.js").Ledger} ledger
 * @property {ReturnType<typeof outcome>["attempt"]} attempt shows how a task went
 * @property {(start: Promise<{mode: string}>) => Promise<void>} visit closes the dialog for a mode
 * @property {import("../storage/choices.js").Choices} choices
 * @property {import("../storage/saved-games.js").SavedGames} savedGames
 * @property {() => Promise<void>} refresh draws everything again, as the ledger has changed
 * @property {string} level the one in play
 */

const PAGES = { history: gameList, insights: insightsPage, statistics: statisticsPage };

addStyles(css);

/**
 * The player's games: their history, what it shows, and the totals.
 * @param {import("./dialog.js").Place} place
 * @param {import("../modes/mode.js").Stage} stage
 * @param {import("../storage/choices.js").Choices} choices
 * @param {import("../storage/saved-games.js").SavedGames} savedGames
 * @param {string} level
 */
export function showGames(place, { ledger, visit, draw }, choices, savedGames, level) {
  const { say } = place.voice;
  const holder = h("div");
  const result = outcome(place.voice);
  const names = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
  const tabs = names.map((name) => button(name, say(`games.${name}`), () => turnTo(name)));
  const dialog = showDialog(
    place,
    say("games.title"),
    h("div", { class: "tabs" }, ...tabs),
    result.root,
    holder,
  );
  dialog.classList.add("tall");

  /** @type {Desk} */
  const desk = {
    place,
    ledger,
    choices,
    savedGames,
    level,
    refresh: () => {
      draw();
      return drawPage();
    },
    attempt: result.attempt,
    visit: visitFrom(dialog, result, visit),
  };

  let shown = names[0];

  async function drawPage() {
    const page = h("div", { class: "stack" });
    const action = focusedIn(holder)?.getAttribute("data-action");
    holder.replaceChildren(page);
    await PAGES[shown](page, desk);
    /** @type {HTMLElement | null} */ (page.querySelector(`[data-action="${action}"]`))?.focus();
  }

  /** @param {keyof typeof PAGES} name */
  function turnTo(name) {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.action === name));
    shown = name;
    result.attempt(drawPage);
  }
  takers.set(dialog, (source) => importFile(desk, new Blob([source])));
  turnTo("history");
  tabs[0].focus();
}
