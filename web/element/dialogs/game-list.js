import { ask } from "../engine/ask.js";
import { button, dropdown } from "../ui/controls.js";
import { h, show } from "../ui/dom.js";
import { toSeconds } from "../ui/figures.js";
import { drawIcons } from "../ui/icons.js";
import { LATER_ICONS } from "../ui/later-icons.js";
import { passOn, titleOf } from "../ui/passing-on.js";
import { sentence } from "../ui/words.js";
import { confirm } from "./dialog.js";

/**
 * @import { ListedGame } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 */

const ROWS_AT_ONCE = 30;
const SHOWN = /** @type {const} */ (["all", "won", "lost", "best"]);

const { bin } = drawIcons({ bin: { stroke: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" } });

/**
 * The finished games, latest first.
 * @param {HTMLElement} page
 * @param {import("./games.js").Desk} desk
 */
export async function gameList(page, { place, ledger, attempt, visit }) {
  const { voice } = place;
  const { say, sayAll } = voice;
  let wanted = ROWS_AT_ONCE;
  let drawings = 0;
  let shown = await listed(ledger, null, "all", wanted);
  if (!shown.levels.length && !shown.missing) return page.append(say("history.none"));

  const refilter = () => {
    wanted = ROWS_AT_ONCE;
    attempt(reload);
  };
  const levels = levelFilter(voice, shown.levels, refilter);
  const endings = h(
    "select",
    { name: "ending", "aria-label": say("history.ending"), onchange: refilter },
    ...SHOWN.map((value) => h("option", { value }, say(`history.show.${value}`))),
  );
  const count = h("small", { role: "status" });
  const list = h("ul", { class: "games" });
  const more = button("more-games", say("history.more"), () =>
    attempt(async () => {
      const first = list.children.length;
      wanted = first + ROWS_AT_ONCE;
      await reload();
      focusRow(first);
    }),
  );
  page.append(h("div", { class: "filters" }, levels.root, dropdown(endings)), count, list, more);

  async function reload() {
    const drawing = ++drawings;
    const found = await listed(ledger, levels.chosen(), endings.value, wanted);
    if (drawing !== drawings) return;
    shown = found;
    draw();
  }

  function draw() {
    const { games, total, missing } = shown;
    list.replaceChildren(...games.map(row));
    count.textContent = missing
      ? sayAll([...missing.words, ...sentence("history.incomplete")])
      : say("history.count", { games: total });
    show(more, games.length === wanted && wanted < total);
  }

  /** @param {number} at */
  function focusRow(at) {
    ((list.children[at] ?? list.lastElementChild)?.querySelector("button") ?? endings).focus();
  }

  /** @type {(game: ListedGame, at: number) => Node} */
  function row(game, at) {
    const title = titleOf(voice, game, game.style === "repeat");
    const moves = async () => ({ record: await ledger.record(game.id) });
    const replay = button(
      "replay-game",
      "",
      () => visit(moves().then((it) => ask("history.replay", it))),
      { look: "quiet" },
    );
    replay.replaceChildren(...describe(voice, game, title));
    const share = async () =>
      passOn(voice, await ask("history.boast", { ...(await moves()), title }));
    const look = "bare quiet";
    return h(
      "li",
      {},
      replay,
      button("share-game", say("result.pass-on"), () => attempt(share), {
        icon: LATER_ICONS.share,
        look,
      }),
      button("delete-game", say("history.delete"), () => remove(game, at), { icon: bin, look }),
    );
  }

  /** @type {(game: ListedGame, at: number) => Promise<void>} */
  async function remove({ row }, at) {
    if (!(await confirm(place, "delete"))) return;
    await attempt(async () => {
      await ledger.add(await ask("ledger.delete", { row }));
      await reload();
      focusRow(at);
    });
  }
  draw();
}

/**
 * The latest games that pass a filter.
 * @param {import("../ledger/ledger.js").Ledger} ledger
 * @param {string | null} level
 * @param {string} shown
 * @param {number} count
 */
async function listed(ledger, level, shown, count) {
  const found = await ledger.ask("history.find", { level, shown });
  const { rows, missing } = await ledger.latest(found, count);
  const { games } = await ask("history.games", { summary: ledger.standing.summary, rows });
  return { games, missing, total: found.games, levels: found.levels };
}

/** @type {(voice: Voice, game: ListedGame, title: string) => Node[]} */
function describe(voice, { won, isBest, ms, loss, wonAfterUndo, style, ended, day }, title) {
  const { say } = voice;
  const ending = won
    ? say("history.won", { seconds: toSeconds(ms), best: isBest ? "yes" : "no" })
    : say("history.lost", { loss: loss ?? "unknown", undone: wonAfterUndo ? "yes" : "no" });
  // The title of a repeat says so itself.
  const kind = day && style === "repeat" ? title : categoryName(voice, title, style, Boolean(day));
  return [
    h("strong", { "data-won": won }, ending),
    h("small", {}, kind, " · ", voice.write("moment", ended)),
  ];
}

/**
 * A level with the way in which it was played. Every daily is a known board, so that goes unsaid.
 * @type {(voice: Voice, level: string, style: ListedGame["style"], isDaily: boolean) => string}
 */
export function categoryName({ say }, level, style, isDaily) {
  const kind = isDaily && style === "known" ? "plain" : style.replace("-", "");
  return say("statistics.kind", { level, kind });
}

/**
 * A choice among the levels that have been played.
 * @param {Voice} voice
 * @param {string[]} played
 * @param {() => unknown} onchange
 */
export function levelFilter({ say, levelName }, played, onchange) {
  const select = h(
    "select",
    { name: "played-level", "aria-label": say("bar.level"), onchange },
    h("option", { value: "" }, say("history.every-level")),
    ...played.map((value) => h("option", { value }, levelName(value))),
  );
  return { root: dropdown(select), chosen: () => select.value || null };
}
