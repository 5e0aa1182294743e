// The modules that the build writes for the element. See minesweeper/site/generated.py.

/** The catalogues, parsed. */
declare module "#words" {
  type Blank = [name: string, style?: string, branches?: Record<string, Pattern>];
  export type Pattern = string | (string | Blank)[];
  /** The English of the first paint. */
  export const FIRST_WORDS: Record<string, Pattern>;
  export const LANGUAGES: string[];
}

declare module "#catalogues" {
  /** By language, a function that loads its messages. */
  export const CATALOGUES: Record<
    string,
    () => Promise<{ default: Record<string, import("#words").Pattern> }>
  >;
  /** Each language's name for itself. */
  export const LANGUAGE_NAMES: Record<string, string>;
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
