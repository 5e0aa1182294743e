/** @import { Cell, Gesture } from "./scene.js" */

const PAGE_ROWS = 5;

/** @type {Record<string, Gesture>} */
const GESTURES = { Enter: "primary", " ": "primary", f: "secondary", F: "secondary" };

/**
 * Where a key moves the focus, or null if it is not a key that moves.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @param {number} columns
 * @param {number} rows
 * @returns {Cell | null}
 */
export function destination({ key, ctrlKey, altKey, metaKey }, [x, y], columns, rows) {
  /** @type {Record<string, Cell>} */
  const places = ctrlKey
    ? { Home: [0, 0], End: [columns, rows] }
    : {
        ArrowLeft: [x - 1, y],
        ArrowRight: [x + 1, y],
        ArrowUp: [x, y - 1],
        ArrowDown: [x, y + 1],
        PageUp: [x, y - PAGE_ROWS],
        PageDown: [x, y + PAGE_ROWS],
        Home: [0, y],
        End: [columns, y],
      };
  const place = altKey || metaKey ? undefined : places[key];
  return place ? [within(place[0], columns), within(place[1], rows)] : null;
}

/** @type {(at: number, length: number) => number} */
const within = (at, length) => Math.max(0, Math.min(length - 1, at));

/** @param {KeyboardEvent} event */
export function isPlain({ ctrlKey, altKey, metaKey }) {
  return !(ctrlKey || altKey || metaKey);
}

/**
 * @param {KeyboardEvent} event
 * @returns {Gesture | undefined}
 */
export function gestureOf(event) {
  return isPlain(event) ? GESTURES[event.key] : undefined;
}
