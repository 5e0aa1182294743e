import type { Gesture, Role } from "../bridge/bridge.js";

export type { Gesture };

export type Cell = [x: number, y: number];

/** "waiting" marks a click that Python is not yet up to answer. */
export type Marking = Role | "waiting";

export interface Overlay {
  content(): Node | string;
  name: string;
  heat: string;
  label: import("../i18n/words.js").Words;
}

/** What the board shows. */
export interface BoardScene {
  rows: string[];
  /** A press that began before this changed is called off. */
  boardNumber?: number;
  /** For each cell in row order, what `drawOdds` makes of its chance of a mine. */
  odds?: (Overlay | null)[] | null;
  highlights?: { cell: Cell; role: Marking }[];
  /** Lies over the cells: what `drawSketch` makes of a step. */
  sketch?: Element | null;
  /** It takes no focus and no press. */
  isPaused?: boolean;
}

/** What the board needs of whoever puts it on the screen. */
export interface BoardOwner {
  choices(): {
    holdMs: number;
    holdReveals: boolean;
    chording: boolean;
    zooms: Record<string, number>;
  };
  choose(changes: { zooms: Record<string, number> }): unknown;
  takesMoves(): boolean;
  /** It may give a promise, and the cell looks pressed until then. */
  onGesture(gesture: Gesture, cell: Cell): unknown;
  /** What typing this key into a cell does, if anything. */
  typing(key: string): ((cell: Cell) => unknown) | null | undefined;
  redraw(): void;
}
