import { svg } from "./dom.js";

/** @typedef {() => Node} Icon gives a new copy */

/**
 * Inline SVG follows forced colours, and needs nothing of a Content-Security-Policy.
 * @template {string} Name
 * @param {Record<Name, Record<string, string>>} paths on a 24 × 24 grid, by the class that paints each
 */
export function drawIcons(paths) {
  const icons = /** @type {Record<Name, Icon>} */ ({});
  for (const name in paths) {
    /** @type {Node | undefined} */
    let original;
    icons[name] = () => {
      original ??= svg(
        "svg",
        { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
        ...Object.entries(paths[name]).map(([kind, d]) => svg("path", { class: kind, d })),
      );
      return original.cloneNode(true);
    };
  }
  return icons;
}

/** The icons of the first paint. A part that loads later draws its own. */
export const ICONS = drawIcons({
  flag: {
    stroke: "M8 4v16M5 20h8",
    cloth: "M8.8 3.6 20 8.5 8.8 13.4z",
  },
  mine: {
    stroke: "M12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13",
    solid: "M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z",
    shine: "M9.9 8.3a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2z",
  },
  close: { stroke: "m6 6 12 12M18 6 6 18" },
  clock: { stroke: "M12 4a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zm0 4.5v4l2.5 2" },
  pause: { stroke: "M9 6v12M15 6v12" },
  menu: { stroke: "M4 7h16M4 12h16M4 17h16" },
  down: { stroke: "m7 10 5 5 5-5" },
  smile: { stroke: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9v1M15 9v1M8.5 14.5a4.2 4.2 0 0 0 7 0" },
  frown: { stroke: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9v1M15 9v1M8.5 16.2a4.2 4.2 0 0 1 7 0" },
});
