/** The plain data that Python's bridge takes and gives. */

export type Cell = [x: number, y: number];
export type Gesture = "primary" | "secondary" | "both";
export type Mark = "proven" | "needless" | "forced" | "mistake" | "unjudged" | "none";
export type Action = "reveal" | "flag" | "chord" | "undo" | "hint" | "odds";

/** Sizes and the seed travel as typed, so that Python is the one to judge them. */
export interface Deal {
  level: string;
  columns: string;
  rows: string;
  mines: string;
  noGuess: boolean;
  seed?: string | null;
}

export interface Result {
  score: number;
  seconds: number;
  ms: number;
  /** Why a win cannot set the best score. */
  unranked: string | null;
  bbbv: number;
  solved: number;
  perSecond: number | null;
  efficiency: number;
}

export interface View {
  status: "ready" | "playing" | "won" | "lost";
  level: string;
  noGuess: boolean;
  origin: "fresh" | "seeded" | "daily" | "shared" | "imported" | "retried";
  rows: string[];
  mines: number;
  minesLeft: number;
  start: Cell | null;
  /** How many cells the last move revealed. */
  opened: number;
  lastMs: number;
  canUndo: boolean;
  canShare: boolean;
  /** Whether there is nothing in this game that starting another would lose. */
  untouched: boolean;
  result: Result | null;
}

export interface GameReply {
  record: string;
  view: View;
}

export interface Hint {
  action: "reveal" | "flag" | "unflag" | "guess";
  cell: Cell;
  clues: Cell[];
  look: string;
  text: string;
}

export interface Verdict {
  text: string;
  cell: Cell | null;
  clues: Cell[];
}

export interface Step {
  atMs: number;
  action: Action;
  cell: Cell | null;
  mark: Mark;
  risk: string;
}

export interface Frame {
  rows: string[];
  minesLeft: number;
  /** For each cell in row order, such as "25%"; empty where it is revealed. */
  odds: string[] | null;
}

export type Opened =
  | ({ kind: "board" | "replay" } & GameReply) // `helps`: it is a position of the game under way, so its odds are help.
  | ({ kind: "position"; hint: Hint | null; helps: boolean } & Frame);

export interface Tally {
  level: string;
  kind: "plain" | "no-guess" | "helped" | "known";
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number[];
  recentMs: number[];
}

/** What the board and the counters show: the game, a frame of a replay, or a position. */
export interface Scene extends Frame {
  seconds: number;
  highlights: [Cell, Highlight][];
}

export type Highlight = "clue" | "target" | "start" | "waiting";

/** A replay or a position, which borrows the board and leaves the game as it is. */
export interface Visit {
  readonly root: HTMLElement;
  readonly scene: Scene;
  /** Stands in the difficulty menu, if what is shown is not the player's own game. */
  readonly label: string | null;
  /** The game that is replayed. */
  readonly game: GameReply | null;
  draw(): void;
  close(): void;
}
