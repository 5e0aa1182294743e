import { ask } from "../engine/ask.js";
import { Archive, isWithoutHistory } from "../storage/archive.js";
import { eraseStanding, keepStanding, readStanding, storesOf } from "../storage/standing.js";
import { button, dropdown } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures, inSeconds } from "../ui/figures.js";
import { download, encode, filePicker } from "../ui/files.js";
import { lineChart } from "./charts.js";
import { confirm } from "./dialog.js";

/**
 * @import { Category } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 */

/** Python's limit, for a file that was saved as UTF-16, and a little more. */
const MOST_BACKUP_BYTES = 24_100_000;

/**
 * The totals, and the backup of everything.
 * @param {HTMLElement} page
 * @param {import("./games.js").Desk} desk
 */
export async function statisticsPage(page, { place, results, attempt, level }) {
  const { voice } = place;
  const { say } = voice;
  const body = h("div", { class: "stack" });
  const archive = new Archive(results);

  async function refresh() {
    const { table } = await readStanding(results);
    const best = figures([[say("statistics.best"), results.best || "–"]]);
    body.replaceChildren(
      best,
      table.length ? browser(voice, table, level) : say("statistics.none"),
    );
  }

  async function reset() {
    if (!(await confirm(place, "reset"))) return;
    eraseStanding(results);
    await attempt(() => archive.clear().catch(unlessWithoutHistory).then(refresh));
  }

  async function save() {
    await readStanding(results); // which sets aside whatever cannot be read
    const games = (await archive.games().catch(unlessWithoutHistory)) ?? [];
    const { content, withoutMoves } = await ask("results.backup", {
      stores: storesOf(results),
      games,
    });
    download("minesweeper-backup.json", content);
    return withoutMoves ? say("statistics.no-room", { games: withoutMoves }) : "";
  }

  const picker = filePicker((picked) =>
    attempt(async () => {
      const file = await encode(picked, MOST_BACKUP_BYTES);
      const standing = await keepStanding(results, (stores) =>
        ask("results.restore", { stores, file }),
      );
      await refresh();
      if (standing?.games.length) await archive.add(standing.games);
      return say("statistics.imported");
    }),
  );
  const actions = h(
    "div",
    { class: "tools" },
    button("export", say("statistics.export"), () => attempt(save)),
    button("import", say("statistics.import"), () => picker.click()),
    button("reset", say("statistics.reset"), reset, { look: "last" }),
    picker,
  );
  page.append(
    body,
    h("h3", {}, say("statistics.backup")),
    h("small", {}, say("statistics.backup-note")),
    actions,
  );
  await refresh();
}

/** The rest is worth saving or erasing even where there is no history. @param {unknown} error */
function unlessWithoutHistory(error) {
  if (!isWithoutHistory(error)) throw error;
  return null;
}

/**
 * One category at a time, starting with the level in play.
 * @param {Voice} voice
 * @param {Category[]} table
 * @param {string} level
 */
function browser(voice, table, level) {
  const { say, levelName } = voice;
  const options = table.map(({ level, kind }) =>
    h(
      "option",
      {},
      say("statistics.kind", { level: levelName(level), kind: kind.replace("-", "") }),
    ),
  );
  const select = h(
    "select",
    { name: "category", "aria-label": say("statistics.category") },
    ...options,
  );
  const details = h("div", { class: "stack" });
  const draw = () => details.replaceChildren(...describe(voice, table[select.selectedIndex]));
  select.selectedIndex = Math.max(
    0,
    table.findIndex((category) => category.level === level),
  );
  select.addEventListener("change", draw);
  draw();
  return h("div", { class: "stack" }, dropdown(select), details);
}

/** @type {(voice: Voice, category: Category) => Node[]} */
function describe(voice, { played, won, streak, bestStreak, bestMs, recentOn, recentMs }) {
  const { say } = voice;
  const time = (/** @type {number} */ ms) => inSeconds(voice, ms);
  const counts = figures([
    [say("statistics.played"), played],
    [say("statistics.won"), say("statistics.won-share", { won, share: won / played })],
    [say("statistics.streak"), streak],
    [say("statistics.best-streak"), bestStreak],
  ]);
  const times = bestMs.length
    ? [figures([[say("statistics.best-times"), bestMs.map(time).join(" · ")]])]
    : [];
  const points = recentMs.map((value, at) => ({ ended: recentOn[at], value }));
  const title = say("statistics.chart", { count: points.length });
  return [
    counts,
    ...times,
    ...(points.length > 1 ? [lineChart(voice, title, "", points, time)] : []),
  ];
}
