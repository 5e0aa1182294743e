import { ask } from "../engine/ask.js";
import { eraseStanding, keepStanding, readStanding } from "../storage/standing.js";
import { button, dropdown } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { figures, toSeconds } from "../ui/figures.js";
import { download, encode, filePicker } from "../ui/files.js";
import { levelName, say } from "../ui/words.js";
import { confirm, outcome, showDialog } from "./dialog.js";

/** @import { Category } from "../engine/bridge.js" */

const CHART = { width: 300, height: 80, margin: 5 };

/**
 * @param {import("./dialog.js").Place} place
 * @param {import("../storage/results.js").Results} results
 * @param {string} level the one in play
 */
export function showStatistics(place, results, level) {
  const body = h("div", { class: "stack" });
  const result = outcome();

  async function refresh() {
    const { table } = await readStanding(results);
    const best = figures([[say("statistics.best"), results.best || "–"]]);
    body.replaceChildren(best, table.length ? browser(table, level) : say("statistics.none"));
  }

  async function reset() {
    if (await confirm(place, "reset")) eraseStanding(results);
    await result.attempt(refresh);
  }

  const save = async () =>
    download("minesweeper-backup.json", (await readStanding(results)).backup);
  const picker = filePicker((picked) =>
    result.attempt(async () => {
      const file = await encode(picked);
      await keepStanding(results, (stores) => ask("results.restore", { stores, file }));
      await refresh();
      return say("statistics.imported");
    }),
  );
  const actions = h(
    "div",
    { class: "actions" },
    button("export", say("statistics.export"), () => result.attempt(save)),
    button("import", say("statistics.import"), () => picker.click()),
    button("reset", say("statistics.reset"), reset),
    picker,
  );
  showDialog(place, say("menu.statistics"), body, result.root, actions);
  result.attempt(refresh);
}

/**
 * One category at a time, starting with the level in play.
 * @param {Category[]} table
 * @param {string} level
 */
function browser(table, level) {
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
  const draw = () => details.replaceChildren(...describe(table[select.selectedIndex]));
  select.selectedIndex = Math.max(
    0,
    table.findIndex((category) => category.level === level),
  );
  select.addEventListener("change", draw);
  draw();
  return h("div", { class: "stack" }, dropdown(select), details);
}

/** @param {Category} category */
function describe({ played, won, streak, bestStreak, bestMs, recentMs }) {
  const counts = figures([
    [say("statistics.played"), played],
    [say("statistics.won"), say("statistics.won-share", { won, share: won / played })],
    [say("statistics.streak"), streak],
    [say("statistics.best-streak"), bestStreak],
  ]);
  const times = bestMs.length
    ? [figures([[say("statistics.best-times"), bestMs.map(duration).join(" · ")]])]
    : [];
  return [counts, ...times, ...(recentMs.length > 1 ? [chart(recentMs)] : [])];
}

/** @param {number} ms */
function duration(ms) {
  return say("result.seconds", { seconds: toSeconds(ms) });
}

/** @param {number[]} times oldest first */
function chart(times) {
  const { width, height, margin } = CHART;
  const slowest = Math.max(...times, 1);
  const points = times.map((ms, at) => ({
    cx: margin + ((width - 2 * margin) * at) / (times.length - 1),
    cy: height - margin - ((height - 2 * margin) * ms) / slowest,
  }));
  const [first, last] = [times[0], times[times.length - 1]].map(toSeconds);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...points.map((point) => svg("circle", { ...point, r: 2.5 })),
  );
  const caption = h(
    "figcaption",
    {},
    say("statistics.chart", { count: times.length, first, last }),
  );
  return h("figure", { class: "chart" }, picture, caption);
}
