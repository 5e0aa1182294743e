import { svg } from "./dom.js";

/** Paths on a 24 × 24 grid. Each key is the class that paints its layer. */
const PATHS = {
  flag: {
    stroke: "M8 4v16M5 20h8",
    cloth: "M8.8 3.6 20 8.5 8.8 13.4z",
  },
  mine: {
    stroke: "M12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13",
    solid: "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z",
    shine: "M9.9 8.3a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2z",
  },
  blast: {
    solid:
      "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6-6-2.5 6-2.5-2.5-6 6 2.5z",
    shine: "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  },
  play: { solid: "M8 5v14l11-7z" },
  close: { stroke: "m6 6 12 12M18 6 6 18" },
  check: { stroke: "m5 13 4.5 4.5L19 7" },
  clock: { stroke: "M12 4a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 4.5v4l2.5 2" },
  pause: { stroke: "M9 6v12M15 6v12" },
  plus: { stroke: "M12 5v14M5 12h14" },
  minus: { stroke: "M5 12h14" },
  menu: { stroke: "M4 7h16M4 12h16M4 17h16" },
  down: { stroke: "m7 10 5 5 5-5" },
  back: { stroke: "m14 6-6 6 6 6" },
  forward: { stroke: "m10 6 6 6-6 6" },
  again: { stroke: "M19.5 13.5a7.7 7.7 0 1 1-1.8-6.7L20 9.5M20 4v5.5h-5.5" },
  smile: { stroke: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9v1M15 9v1M8.5 14.5a4.2 4.2 0 0 0 7 0" },
  undo: { stroke: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3" },
  hint: { stroke: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z" },
  odds: {
    stroke: "M18 5 6 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  },
  calendar: { stroke: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4" },
  chart: { stroke: "M6 20v-7M12 20V4M18 20V9" },
  share: { stroke: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" },
  folder: { stroke: "M3 5h6l2 3h10v11H3z" },
  sliders: { stroke: "M4 8h16M4 16h16M9 5v6M15 13v6" },
  book: { stroke: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13" },
  keys: { stroke: "M3 6h18v12H3zM8 14.5h8M7 10h.01M12 10h.01M17 10h.01" },
};

/** @typedef {keyof typeof PATHS} IconName */

/** @type {Map<IconName, Node>} */
const drawn = new Map();

/**
 * Inline SVG follows forced colours, and needs nothing of a Content-Security-Policy.
 * @param {IconName} name
 */
export function icon(name) {
  let original = drawn.get(name);
  if (!original) {
    const layers = Object.entries(PATHS[name]).map(([kind, d]) => svg("path", { class: kind, d }));
    const props = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
    original = svg("svg", props, ...layers);
    drawn.set(name, original);
  }
  return original.cloneNode(true);
}
