// The modules that the build writes for the element. See minesweeper/site/generated.py.

/** The catalogues, parsed. */
declare module "#catalogues" {
  type Blank = [name: string, style?: string, branches?: Record<string, Pattern>];
  export type Pattern = string | (string | Blank)[];
  export const ENGLISH: Record<string, Pattern>;
  /** For each other language, a function that loads it. */
  export const CATALOGUES: Record<string, () => Promise<{ default: Record<string, Pattern> }>>;
  /** Each language's name for itself. */
  export const LANGUAGE_NAMES: Record<string, string>;
}

/** Each folder in element/modes/ but play, by its name. */
declare module "#modes" {
  export const MODES: Record<string, import("./modes/mode.js").ModeFolder>;
}
