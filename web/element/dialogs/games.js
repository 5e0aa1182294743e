import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";
import { outcome, showDialog, visitFrom } from "./dialog.js";
import { gameList } from "./game-list.js";
import css from "./games.css";
import { insightsPage } from "./insights.js";
import { statisticsPage } from "./statistics.js";

/**
 * What each page of the dialog is given.
 * @typedef {object} Desk
 * @property {import("./dialog.js").Place} place
 * @property {import("../storage/results.js").Results} results
 * @property {ReturnType<typeof outcome>["attempt"]} attempt shows how a task went
 * @property {(start: Promise<{mode: string}>) => Promise<void>} visit closes the dialog for a mode
 * @property {string} level the one in play
 */

const PAGES = { history: gameList, insights: insightsPage, statistics: statisticsPage };

addStyles(css);

/**
 * The player's games: their history, what it shows, and the totals.
 * @param {import("./dialog.js").Place} place
 * @param {import("../modes/mode.js").Stage} stage
 * @param {string} level
 */
export function showGames(place, { results, visit }, level) {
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
    results,
    level,
    attempt: result.attempt,
    visit: visitFrom(dialog, result, visit),
  };

  /** @param {keyof typeof PAGES} name */
  function turnTo(name) {
    for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.action === name));
    const page = h("div", { class: "stack" });
    holder.replaceChildren(page);
    result.attempt(() => PAGES[name](page, desk));
  }
  turnTo("history");
  tabs[0].focus();
}
