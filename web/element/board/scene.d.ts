import type { Role } from "../engine/bridge.js";

export type { Gesture } from "../engine/bridge.js";

export type Cell = [x: number, y: number];

/** "waiting" marks a click that Python is not yet up to answer. */
export type Marking = Role | "waiting";

/** What the board shows. */
export interface BoardScene {
  rows: string[];
  /** For each cell in row order, its chance of a mine; null where it is revealed. */
  odds: (number | null)[] | null;
  highlights: { cell: Cell; role: Marking }[];
}
