/** A snapshot of the game. It is frozen, and does not follow later moves. */
export interface MinesweeperState {
  readonly status: "ready" | "playing" | "won" | "lost";
  /** The name of a level, `custom`, or for a board that was given `daily`, `shared` or `imported`. */
  readonly level: string;
  /**
   * `#` is covered, `F` is flagged, and a digit is revealed. After a loss, `*` is a mine,
   * `M` a flagged mine, `!` a mine that went off, and `X` a wrong flag.
   */
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly seconds: number;
  /** The clock, in milliseconds. */
  readonly ms: number;
  /** Whether a hint, the odds or an undo were used. */
  readonly helped: boolean;
  /** The whole game, for Python's `Game.loads`. Null until the game is over. */
  readonly record: string | null;
  /** 0 unless the game is won. */
  readonly score: number;
  /** 0 until there is one. */
  readonly best: number;
}

/** Each reflects its attribute. Setting `null` removes that. */
export interface MinesweeperProperties {
  level: "easy" | "medium" | "hard" | "beginner" | "intermediate" | "expert" | null;
  columns: number | null;
  rows: number | null;
  mines: number | null;
  /** It is read back as text, since it may be too large for a number. */
  seed: string | number | bigint | null;
  noGuess: boolean | null;
  logic: "basic" | "patterns" | "deep" | null;
  /** `daily`, a link or a game ID. A link to a position is set as a puzzle. */
  board: string | null;
  /** Some of `level help daily learn puzzles games menu`, with spaces between. */
  controls: string | null;
  chording: boolean | null;
  theme: "auto" | "light" | "dark" | null;
  loading: "eager" | "lazy" | "interaction" | null;
  storageKey: string | null;
}

export interface MinesweeperGameElement extends HTMLElement, MinesweeperProperties {
  /** Resolves when Python answers, and rejects with the cause if it cannot start. */
  readonly ready: Promise<void>;
  readonly state: MinesweeperState;
  /** Starts again. The promise resolves when `state` shows the new game. */
  newGame(): Promise<void>;
  /**
   * Opens a link, a board, a position or a replay, as text or as a file. It gives false if the player
   * keeps their game in progress, or if the source cannot be read, and then shows the cause.
   */
  open(source: string | Blob): Promise<boolean>;
}

declare global {
  interface HTMLElementTagNameMap {
    "minesweeper-game": MinesweeperGameElement;
  }
  interface GlobalEventHandlersEventMap {
    "minesweeper-start": CustomEvent<MinesweeperState>;
    "minesweeper-move": CustomEvent<MinesweeperState>;
    "minesweeper-end": CustomEvent<MinesweeperState>;
    "minesweeper-answer": CustomEvent<{ right: boolean }>;
  }
}
