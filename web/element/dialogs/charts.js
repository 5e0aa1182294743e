/** Charts that say all that they show in words too: a picture is never the only way in. */

import { h, svg } from "../ui/dom.js";

/** @import { Voice } from "../ui/voice.js" */

const PLOT = { width: 300, height: 64, margin: 5 };

/**
 * @param {Voice} voice
 * @param {string} title
 * @param {string} summary
 * @param {import("../engine/bridge.js").Point[]} points oldest first
 * @param {(value: number) => string} inWords
 */
export function lineChart(voice, title, summary, points, inWords) {
  const { width, height, margin } = PLOT;
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const dots = values.map((value, at) => ({
    cx: margin + ((width - 2 * margin) * at) / (values.length - 1),
    cy: margin + (height - 2 * margin) * (high > low ? (high - value) / (high - low) : 0.5),
  }));
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("polyline", { points: dots.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...dots.map((dot) => svg("circle", { ...dot, r: 2.5 })),
  );
  const scale = h(
    "div",
    { class: "scale", "aria-hidden": "true" },
    ...[high, low].map((it) => h("small", {}, inWords(it))),
  );
  const ends = [points[0], points[points.length - 1]].map(({ ended }) =>
    h("small", {}, voice.write("day", ended)),
  );
  const dates = h("div", { class: "dates", "aria-hidden": "true" }, ...ends);
  const rows = points.map(({ ended, value }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, voice.write("moment", ended)),
      h("td", {}, inWords(value)),
    ),
  );
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, h("strong", {}, title), " ", summary),
    h("div", { class: "plot" }, scale, plot, dates),
    h(
      "details",
      {},
      h("summary", {}, voice.say("insights.table")),
      h("table", { "aria-label": title }, ...rows),
    ),
  );
}

/** @param {{name: string, amount: number, text: string, action?: Node}[]} bars */
export function barChart(bars) {
  const most = Math.max(1, ...bars.map(({ amount }) => amount));
  const rows = bars.map(({ name, amount, text, action }) => {
    const bar = h("progress", { value: amount, max: most, "aria-hidden": "true" });
    return h("li", {}, h("div", {}, h("span", {}, name), " ", h("small", {}, text), bar), action);
  });
  return h("ul", { class: "bars" }, ...rows);
}
