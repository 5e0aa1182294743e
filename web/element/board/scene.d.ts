import type { Role } from "../engine/bridge.js";

export type { Gesture } from "../engine/bridge.js";

export type Cell = [x: number, y: number];

/** "waiting" marks a click that Python is not yet up to answer. */
export type Marking = Role | "waiting";

export interface Overlay {
  content(): Node | string;
  name: string;
  heat: string;
  label: import("../ui/words.js").Words;
}

/** What the board shows. */
export interface BoardScene {
  rows: string[];
  /** A press that began before this changed is called off. */
  boardNumber?: number;
  /** For each cell in row order, what `drawOdds` makes of its chance of a mine. */
  odds: (Overlay | null)[] | null;
  highlights: { cell: Cell; role: Marking }[];
  /** Lies over the cells: what `drawSketch` makes of a step. */
  sketch?: Element | null;
}
