import { ask } from "../engine/ask.js";
import { Archive } from "../storage/archive.js";
import { isRepeat } from "../storage/dailies.js";
import { button, dropdown } from "../ui/controls.js";
import { h, show } from "../ui/dom.js";
import { toSeconds } from "../ui/figures.js";
import { drawIcons } from "../ui/icons.js";
import { LATER_ICONS } from "../ui/later-icons.js";
import { passOn, titleOf } from "../ui/passing-on.js";
import { confirm } from "./dialog.js";

/**
 * @import { Entry } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 */

const ROWS_AT_ONCE = 30;
/** @type {Record<"all" | "won" | "lost" | "best", (entry: Entry) => boolean>} */
const ENDINGS = {
  all: () => true,
  won: ({ won }) => won,
  lost: ({ won }) => !won,
  best: ({ best }) => best,
};

const { bin } = drawIcons({ bin: { stroke: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" } });

/**
 * The finished games, latest first. It needs no Python until one is opened.
 * @param {HTMLElement} page
 * @param {import("./games.js").Desk} desk
 */
export async function gameList(page, { place, results, attempt, visit }) {
  const { voice } = place;
  const { say } = voice;
  const archive = new Archive(results);
  let entries = await archive.entries();
  if (!entries.length) return page.append(say("history.none"));
  const levels = levelFilter(voice, entries, draw);
  const names = /** @type {(keyof typeof ENDINGS)[]} */ (Object.keys(ENDINGS));
  const endings = h(
    "select",
    { name: "ending", "aria-label": say("history.ending"), onchange: draw },
    ...names.map((value) => h("option", { value }, say(`history.show.${value}`))),
  );
  const count = h("small", { role: "status" });
  const list = h("ul", { class: "games" });
  const more = button("more-games", say("history.more"), () =>
    drawMore()?.querySelector("button")?.focus(),
  );
  page.append(h("div", { class: "filters" }, levels.root, dropdown(endings)), count, list, more);

  const chosen = () => levels.of(entries).filter(ENDINGS[names[endings.selectedIndex]]);

  function draw() {
    list.replaceChildren();
    drawMore();
  }

  /** Gives the first row that it adds. */
  function drawMore() {
    const games = chosen();
    const rows = games.slice(list.children.length).slice(0, ROWS_AT_ONCE).map(row);
    list.append(...rows);
    count.textContent = say("history.count", { games: games.length });
    show(more, list.children.length < games.length);
    return rows.at(0);
  }

  /** @param {Entry} entry */
  function row(entry) {
    const title = titleOf(voice, entry, isRepeat(results, entry));
    const moves = async () => ({ packed: (await archive.packed(entry.id)) ?? "" });
    const replay = button(
      "replay-game",
      "",
      () => visit(moves().then((it) => ask("history.replay", it))),
      { look: "quiet" },
    );
    replay.replaceChildren(...describe(voice, entry, title));
    const share = async () =>
      passOn(voice, await ask("history.boast", { ...(await moves()), title }));
    const look = "bare quiet";
    /** @type {HTMLElement} */
    const root = h(
      "li",
      {},
      replay,
      button("share-game", say("result.pass-on"), () => attempt(share), {
        icon: LATER_ICONS.share,
        look,
      }),
      button("delete-game", say("history.delete"), () => remove(entry, root), { icon: bin, look }),
    );
    return root;
  }

  /** @type {(entry: Entry, root: HTMLElement) => Promise<void>} */
  async function remove(entry, root) {
    if (!(await confirm(place, "delete"))) return;
    await attempt(async () => {
      await archive.remove([entry.id]);
      entries = entries.filter((other) => other !== entry);
      (
        (root.nextElementSibling ?? root.previousElementSibling)?.querySelector("button") ?? endings
      ).focus();
      root.remove();
      count.textContent = say("history.count", { games: chosen().length });
    });
  }
  draw();
}

/** @type {(voice: Voice, entry: Entry, title: string) => Node[]} */
function describe(voice, { won, best, ms, loss, kind, ended, day }, title) {
  const { say } = voice;
  const ending = won
    ? say("history.won", { seconds: toSeconds(ms), best: best ? "yes" : "no" })
    : say("history.lost", { loss: loss ?? "unknown" });
  const shownKind = day && kind === "known" ? "plain" : kind.replace("-", "");
  return [
    h("strong", { "data-won": won }, ending),
    h(
      "small",
      {},
      say("statistics.kind", { level: title, kind: shownKind }),
      " · ",
      voice.write("moment", ended),
    ),
  ];
}

/**
 * A choice among the levels that have been played.
 * @param {Voice} voice
 * @param {Entry[]} entries
 * @param {() => unknown} onchange
 */
export function levelFilter({ say, levelName }, entries, onchange) {
  const played = [...new Set(entries.map(({ level }) => level))];
  const select = h(
    "select",
    { name: "played-level", "aria-label": say("bar.level"), onchange },
    h("option", { value: "" }, say("history.every-level")),
    ...played.map((value) => h("option", { value }, levelName(value))),
  );
  const of = (/** @type {Entry[]} */ all) =>
    all.filter(({ level }) => !select.value || level === select.value);
  return { root: dropdown(select), of };
}
