import { drawIcons } from "./icons.js";

export const ARROWS = drawIcons({
  back: { stroke: "m14 6-6 6 6 6" },
  forward: { stroke: "m10 6 6 6-6 6" },
});

/** Icons that several parts share, and that the first paint does not need. */
export const LATER_ICONS = drawIcons({
  play: { solid: "M8 5v14l11-7z" },
  undo: { stroke: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3" },
  hint: { stroke: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z" },
  odds: {
    stroke: "M18 5 6 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  },
  share: { stroke: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8" },
});
