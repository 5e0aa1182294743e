import { panTo } from "./pan.js";
import { turn } from "./turning.js";

/** @import { Cell, Gesture } from "./scene.js" */

const PAGE_ROWS = 5;

/** @type {Record<string, Gesture>} */
const GESTURES = { enter: "primary", " ": "primary", f: "secondary" };

/**
 * @param {import("./grid.js").Grid} grid
 * @param {(gesture: Gesture) => unknown} play on the current cell
 */
export function playByKeys(grid, play) {
  grid.root.addEventListener("keydown", (event) => {
    const from = turn(grid, grid.cellOf(grid.current));
    const cell = destination(event, from, ...turn(grid, [grid.columns, grid.rows]));
    const gesture = gestureOf(event);
    if (!cell && !gesture) return;
    event.preventDefault();
    if (cell) panTo(grid, turn(grid, cell), true);
    else if (gesture && !event.repeat) play(gesture);
  });
}

/**
 * Type along the rows, as they are on the screen.
 * @param {import("./grid.js").Grid} grid
 * @param {(key: string) => ((cell: Cell) => unknown) | null | undefined} typing
 */
export function typeIntoCells(grid, typing) {
  grid.root.addEventListener("keydown", (event) => {
    // Some layouts have other signs on the keys of the digits.
    const digit = !event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
    const write = isPlain(event) && (typing(keyOf(event)) ?? (digit && typing(digit)));
    if (!write) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const here = grid.cellOf(grid.current);
    const [[x, y], [columns, rows]] = [turn(grid, here), turn(grid, [grid.columns, grid.rows])];
    const isBackwards = event.key === "Backspace";
    const at = within(y * columns + x + (isBackwards ? -1 : 1), columns * rows);
    const next = turn(grid, [at % columns, Math.floor(at / columns)]);
    write(isBackwards ? next : here);
    panTo(grid, next, true);
  });
}

/**
 * Where a key moves the focus, or null if it is not a key that moves.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @param {number} columns
 * @param {number} rows
 * @returns {Cell | null}
 */
function destination({ key, ctrlKey, altKey, metaKey }, [x, y], columns, rows) {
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
export function isPlain(event) {
  // Windows reports AltGr, which some layouts need for "?" or "+", as Ctrl and Alt.
  return !(event.ctrlKey || event.altKey || event.metaKey) || event.getModifierState("AltGraph");
}

/**
 * The key in lower case. In a script other than Latin, the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const foreign = /^(Process|.*[^ -~].*)$/.test(key) && /^Key(.)/.exec(code);
  return (foreign ? foreign[1] : key).toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @returns {Gesture | undefined}
 */
function gestureOf(event) {
  return isPlain(event) ? GESTURES[keyOf(event)] : undefined;
}
