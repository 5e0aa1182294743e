/** The source of each file in starters/, in order. See minesweeper/site/workshop.py. */
declare module "#starters" {
  export const STARTERS: Record<string, string>;
}
