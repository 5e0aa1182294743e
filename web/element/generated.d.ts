// The modules that the build writes for the element. See minesweeper/site/bundle.py.

/** The catalogue's messages, parsed. minesweeper/site/words.py says which come first. */
declare module "#first-words" {
  type Blank = [name: string, style?: string, branches?: Record<string, Pattern>];
  export type Pattern = string | (string | Blank)[];
  const patterns: Record<string, Pattern>;
  export default patterns;
}

declare module "#later-words" {
  export { default } from "#first-words";
}

/** For each folder in element/modes/ but play, a function that loads it. */
declare module "#modes" {
  type Stage = import("./modes/mode.js").Stage;
  type Mode = import("./modes/mode.js").Mode;
  export const MODES: Record<string, () => Promise<{ open(stage: Stage, start: object): Mode }>>;
}

/** What the modes add to the menu. */
declare module "#mode-menus" {
  export const MENUS: import("./modes/mode.js").MenuEntry[][];
}
