/** A snapshot of the game. It is frozen, and does not follow later moves. */
export interface MinesweeperState {
  readonly status: "ready" | "playing" | "won" | "lost";
  /**
   * `#` is covered, `F` is flagged, and a digit is revealed. After a loss, `*` is a mine,
   * `M` a flagged mine, `!` a mine that went off, and `X` a wrong flag.
   */
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly seconds: number;
  /** 0 unless the game is won. */
  readonly score: number;
  /** 0 until there is one. */
  readonly best: number;
}

export interface MinesweeperGameElement extends HTMLElement {
  /** Kept when Python answers; rejected with the cause if it cannot start. */
  readonly ready: Promise<void>;
  readonly state: MinesweeperState;
  /** Starts again. The promise is kept when `state` shows the new game. */
  newGame(): Promise<void>;
  /**
   * Opens a share link, or a board or position as text or as a file. It asks the player before it
   * replaces a game in progress, and shows the cause if the source cannot be read.
   */
  open(source: string | Blob): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "minesweeper-game": MinesweeperGameElement;
  }
  interface GlobalEventHandlersEventMap {
    "minesweeper-start": CustomEvent<MinesweeperState>;
    "minesweeper-end": CustomEvent<MinesweeperState>;
  }
}
