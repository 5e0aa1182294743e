import { button, dropdown, figures } from "../controls.js";
import { h, svg } from "../dom.js";
import { download, encode, filePicker } from "../files.js";
import { duration, LEVELS, MENU, STATISTICS } from "../text.js";
import { confirm, outcome, showDialog } from "./dialog.js";

/** @import { Tally } from "../views.js" */

const CHART = { width: 300, height: 80, margin: 5 };

/** @param {import("../app.js").App} app */
export function showStatistics(app) {
  const { results } = app;
  const body = h("div", { class: "stack" });
  const result = outcome();

  async function refresh() {
    const table = await results.table();
    const best = figures([[STATISTICS.best, results.best || "–"]]);
    body.replaceChildren(
      best,
      table.length ? browser(table, app.session.view.level) : STATISTICS.none,
    );
    app.draw();
  }

  async function reset() {
    const question = { title: STATISTICS.resetTitle, note: STATISTICS.resetNote };
    if (await confirm(app, question, STATISTICS.resetYes, MENU.cancel)) results.reset();
    await refresh();
  }

  const save = async () => download("minesweeper-backup.json", await results.backup());
  const picker = filePicker((file) =>
    result.attempt(async () => {
      await results.restore(await encode(file));
      await refresh();
      return STATISTICS.imported;
    }),
  );
  const actions = h(
    "div",
    { class: "actions" },
    button("export", STATISTICS.export, () => result.attempt(save)),
    button("import", STATISTICS.import, () => picker.click()),
    button("reset", STATISTICS.reset, () => result.attempt(reset)),
    picker,
  );
  showDialog(app, MENU.statistics, body, result.root, actions);
  result.attempt(refresh);
}

/**
 * One category at a time, starting with the level in play.
 * @param {Tally[]} table
 * @param {string} level
 */
function browser(table, level) {
  const names = table.map((tally) => [LEVELS[tally.level], STATISTICS.kinds[tally.kind]]);
  const options = names.map((name) => h("option", {}, name.filter(Boolean).join(", ")));
  const select = h("select", { name: "category", "aria-label": STATISTICS.category }, ...options);
  const details = h("div", { class: "stack" });
  const draw = () => details.replaceChildren(...describe(table[select.selectedIndex]));
  select.selectedIndex = Math.max(
    0,
    table.findIndex((tally) => tally.level === level),
  );
  select.addEventListener("change", draw);
  draw();
  return h("div", { class: "stack" }, dropdown(select), details);
}

/** @param {Tally} tally */
function describe({ played, won, streak, bestStreak, bestMs, recentMs }) {
  const counts = figures([
    [STATISTICS.played, played],
    [STATISTICS.won, `${won} (${Math.round((100 * won) / played)}%)`],
    [STATISTICS.streak, streak],
    [STATISTICS.bestStreak, bestStreak],
  ]);
  const times = bestMs.length
    ? [figures([[STATISTICS.bestTimes, bestMs.map(duration).join(" · ")]])]
    : [];
  return [counts, ...times, ...(recentMs.length > 1 ? [chart(recentMs)] : [])];
}

/** @param {number[]} times oldest first */
function chart(times) {
  const { width, height, margin } = CHART;
  const slowest = Math.max(...times, 1);
  const points = times.map((ms, at) => ({
    cx: margin + ((width - 2 * margin) * at) / (times.length - 1),
    cy: height - margin - ((height - 2 * margin) * ms) / slowest,
  }));
  const trend = STATISTICS.trend(times[0], times[times.length - 1]);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...points.map((point) => svg("circle", { ...point, r: 2.5 })),
  );
  const caption = h("figcaption", {}, `${STATISTICS.chart(times.length)}. ${trend}.`);
  return h("figure", { class: "chart" }, picture, caption);
}
