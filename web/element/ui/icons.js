/**
 * Paths on a 24 × 24 grid, by the class that paints each. Inline SVG follows forced colours, and
 * needs nothing of a Content-Security-Policy.
 */
export const ICONS = {
  again: { stroke: "M19.5 13.5a7.7 7.7 0 1 1-1.8-6.7L20 9.5M20 4v5.5h-5.5" },
  back: { stroke: "m14 6-6 6 6 6" },
  bin: { stroke: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" },
  blast: {
    solid:
      "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6-6-2.5 6-2.5-2.5-6 6 2.5z",
    shine: "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  },
  chart: { stroke: "M5 20v-7M12 20V4M19 20V9" },
  check: { stroke: "m5 13 4.5 4.5L19 7" },
  clock: { stroke: "M12 4a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 4.5v4l2.5 2" },
  close: { stroke: "m6 6 12 12M18 6 6 18" },
  cup: {
    stroke:
      "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5M12 14v6M8 20h8",
  },
  down: { stroke: "m7 10 5 5 5-5" },
  flag: { stroke: "M8 4v16M5 20h8", cloth: "M8.8 3.6 20 8.5 8.8 13.4z" },
  flame: {
    solid:
      "M12.5 1.5C13 6 19.5 8.5 19.5 15a7.5 7.5 0 0 1-15 0c0-2.5 1.2-4.5 3-6 .2 1.5.8 2.3 1.7 2.8C8.8 7.5 10 4 12.5 1.5z",
  },
  forward: { stroke: "m10 6 6 6-6 6" },
  help: { stroke: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13" },
  hint: { stroke: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z" },
  keys: { stroke: "M3 6h18v12H3zM8 14.5h8M7 10h.01M12 10h.01M17 10h.01" },
  menu: { stroke: "M4 7h16M4 12h16M4 17h16" },
  mine: {
    stroke: "M12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13",
    solid: "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z",
    shine: "M9.9 8.3a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2z",
  },
  minus: { stroke: "M5 12h14" },
  odds: {
    stroke: "M18 5 6 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  },
  open: { stroke: "M3 5h6l2 3h10v11H3z" },
  options: { stroke: "M4 8h16M4 16h16M9 5v6M15 13v6" },
  path: { stroke: "m4 18 5-11 6 9 5-11" },
  pause: { stroke: "M9 6v12M15 6v12" },
  play: { solid: "M8 5v14l11-7z" },
  plus: { stroke: "M12 5v14M5 12h14" },
  save: { stroke: "M12 3v12M8 11l4 4 4-4M5 20h14" },
  share: { stroke: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" },
  stop: { solid: "M6 6h12v12H6z" },
  target: {
    stroke:
      "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm0 4.5h.01",
  },
  undo: { stroke: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3" },
};

/** @typedef {keyof typeof ICONS} IconName */
