/** Every word of the element's own. Hints, verdicts and refusals are worded by Python. */

/** @import { Cell, Result, View } from "./views.js" */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Record<string, string>} */
export const LEVELS = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  beginner: "Beginner",
  intermediate: "Intermediate",
  expert: "Expert",
  custom: "Custom",
  daily: "Daily",
  shared: "Shared",
  imported: "Imported",
};

export const BAR = {
  game: "Minesweeper",
  level: "Difficulty",
  windows: "Windows boards",
  custom: "Custom…",
  noGuess: "No guessing",
  menu: "Menu",
  mines: "Mines",
  clock: "Seconds",
  flagMode: "Flag mode",
  newGame: "New game",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  pan: "Scroll to see the whole board",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
};

export const BOARD = {
  /** @type {(columns: number, rows: number) => string} */
  name: (columns, rows) => `Board, ${columns} columns by ${rows} rows`,
  /** @type {Record<string, string>} */
  symbols: {
    "#": "covered",
    F: "flagged",
    0: "blank",
    "*": "mine",
    M: "flagged mine",
    X: "wrong flag",
    "!": "exploded mine",
  },
  highlights: { clue: "clue", target: "this cell", start: "safe start", waiting: "" },
  /** @type {(odds: string) => string} */
  odds: (odds) => `${odds.replace("<", "under ").replace(">", "over ")} chance of a mine`,
};

export const PLAY = {
  hint: "Hint",
  hintAgain: "Press Hint again for the answer.",
  odds: "Odds",
  undo: "Undo",
  /** @type {(best: number) => string} */
  best: (best) => `Best ${best || "–"}`,
  loading: "Starting Python. Go ahead: your first move will wait for it.",
  opening: "Opening the board…",
  progress: "Loading",
  /** @type {(cause: string) => string} */
  failed: (cause) => `The game could not start. ${cause}`,
  retry: "Retry",
  ordinary: "Play an ordinary board",
  begin: "Reveal any cell. The first is always safe.",
  beginMarked: "Start at the marked cell, which is safe.",
  beginAtRisk: "This board has no safe start: any cell may be a mine.",
  needsNoGuess: "This board needs no guess.",
  mayNeedGuess: "This board may need a guess.",
  oddsKey: "The chance of a mine in each cell, in percent. Ticks and mines are certain.",
};

export const RESULT = {
  won: "You won!",
  lost: "You hit a mine",
  /** @type {(score: number) => string} */
  score: (score) => `Score ${score}`,
  newBest: "New best",
  /** @type {(why: string) => string} */
  unranked: (why) => why,
  replay: "Replay",
  retry: "Retry",
  /** @type {(result: Result) => [string, string][]} */
  figures: ({ ms, solved, bbbv, perSecond, efficiency }) => [
    ["Time", duration(ms)],
    ["3BV", solved === bbbv ? `${bbbv}` : `${solved} of ${bbbv}`],
    ["3BV/s", perSecond?.toFixed(2) ?? "–"],
    ["Efficiency", `${Math.round(efficiency * 100)}%`],
  ],
};

export const REPLAY = {
  timeline: "Timeline",
  play: "Play",
  pause: "Pause",
  back: "Previous move",
  forward: "Next move",
  leave: "Back to the game",
  playBoard: "Play this board",
  end: "The end",
  judging: "Still judging…",
  shared: "Replay",
  position: "Position",
  cleared: "Every safe cell is revealed.",
  /** @type {(step: number, total: number) => string} */
  step: (step, total) => `Move ${step} of ${total}`,
  actions: {
    reveal: "Reveal",
    flag: "Flag",
    chord: "Clear around",
    undo: "Undo",
    hint: "Asked for a hint",
    odds: "Looked at the odds",
  },
  marks: {
    proven: "Proven",
    needless: "Needless guess",
    forced: "Forced guess",
    mistake: "Mistake",
    unjudged: "Too complex to judge",
    none: "Nothing at stake",
  },
  /** @type {(risk: string) => string} */
  risk: (risk) => `${risk} chance of being wrong.`,
};

export const NOTICES = {
  dismiss: "Dismiss",
  notKept: "This browser is not letting the game save, so results are not kept.",
  nextGame: "That takes effect with the next game.",
  damaged: "It is damaged or cut short.",
  newer: "It comes from a newer version of the game.",
  /** @type {(what: string, cause: string) => string} */
  passedOver: (what, cause) => `Your ${what} could not be read and was left untouched. ${cause}`,
  stored: { game: "saved game", options: "options", best: "best score", history: "statistics" },
  /** @type {(name: string, value: string, allowed: string[]) => string} */
  badAttribute: (name, value, allowed) => `${name}="${value}" is not one of ${allowed.join(", ")}.`,
  /** @type {(cause: string) => string} */
  fault: (cause) => `Something went wrong. ${cause}`,
};

/** What the live region says. */
export const SAID = {
  /** @type {(cell: Cell) => string} */
  cell: ([x, y]) => `Row ${y + 1}, column ${x + 1}.`,
  /** @type {(view: View) => string} */
  minesLeft: ({ minesLeft }) => `${counted(minesLeft, "mine")} left.`,
  /** @type {(view: View) => string} */
  opened: ({ opened }) => `${counted(opened, "cell")} opened.`,
  flagged: "Flagged.",
  unflagged: "Flag removed.",
  idle: "Nothing changed.",
  undone: "Undone.",
  newGame: "New game.",
  safeStart: "The safe start:",
};

/**
 * Cut to tenths, not rounded, so that it agrees with the clock's whole seconds.
 * @param {number} ms
 */
export function duration(ms) {
  return `${(Math.floor(ms / 100) / 10).toFixed(1)} s`;
}

export const MENU = {
  title: "Menu",
  close: "Close",
  cancel: "Cancel",
  daily: "Daily board",
  statistics: "Statistics",
  share: "Share and export",
  open: "Open a board",
  options: "Options",
  help: "How to play",
  keys: "Keyboard",
  replaceTitle: "Leave this game?",
  replace: "You have a game in progress. Starting another board ends it.",
  replaceYes: "Start the other board",
  replaceNo: "Keep playing",
};

export const CUSTOM = {
  title: "Custom board",
  columns: "Width",
  rows: "Height",
  mines: "Mines",
  /** @type {(low: number, high: number | string) => string} */
  range: (low, high) => `${low} to ${high}`,
  start: "Start",
};

export const OPTIONS = {
  chording: "Clear around",
  chordingNote: "Click a number that has all its flags to reveal its other neighbours.",
  theme: "Theme",
  themes: { auto: "Follow the system", light: "Light", dark: "Dark" },
  hold: "Hold to flag",
  /** @type {(ms: number) => string} */
  holdTime: (ms) => `${ms} ms`,
};

export const STATISTICS = {
  none: "Finish a game and it will show up here.",
  category: "Games",
  kinds: { plain: "", "no-guess": "no guessing", helped: "with help", known: "known board" },
  best: "Best score",
  played: "Played",
  won: "Won",
  streak: "Streak",
  bestStreak: "Best streak",
  bestTimes: "Best times",
  /** @type {(count: number) => string} */
  chart: (count) => `Times of the last ${count} wins`,
  /** @type {(first: number, last: number) => string} */
  trend: (first, last) => `From ${duration(first)} to ${duration(last)}`,
  export: "Export",
  import: "Import",
  imported: "The backup is imported.",
  reset: "Reset",
  resetTitle: "Reset everything?",
  resetNote: "This erases your statistics and your best score. Export them first to keep a copy.",
  resetYes: "Erase them",
};

export const SHARE = {
  boardLink: "Link to this board",
  replayLink: "Link to the replay",
  gameId: "Tatham game ID",
  mbf: "Mines as an MBF file",
  mine: "Position as a .mine file",
  locked: "What gives the mines away has to wait until this game has ended.",
  output: "Text to copy",
  copied: "Copied.",
  fromFile: "It opens under Open a board, in any copy of the game.",
  copyByHand: "Copy it from here.",
};

export const OPEN = {
  note: "MBF, a Tatham game ID, a grid of * and . or a share link opens as a board. A .mine position opens with its odds. You can also drop or paste one onto the game.",
  choose: "Choose a file",
  paste: "Or paste it here",
  open: "Open",
};

export const KEYS = [
  ["Arrows", "Move one cell"],
  ["Home, End", "Start or end of the row; with Ctrl, of the board"],
  ["Page Up, Page Down", "Move five rows"],
  ["Enter, Space", "Reveal, or clear around a number"],
  ["F", "Flag"],
  ["N", "New game"],
  ["H", "Hint"],
  ["O", "Odds"],
  ["U", "Undo"],
  ["P", "Pause"],
  ["+, −", "Zoom a large board"],
  ["Escape", "Leave a replay"],
  ["?", "This list"],
];

export const HELP = {
  rules: [
    "Reveal every cell that is not a mine. A number counts the mines among the eight cells around it.",
    "Click or tap to reveal. Right-click or hold to flag a mine, or switch on the flag button.",
    "A win scores 50 for each mine, less a point for each second. Wins on Easy, Medium and Hard without help can set your best score.",
  ],
  tipsTitle: "Working it out",
  /** In the pictures, `s` is a covered cell that is safe. */
  tips: [
    {
      title: "No room to spare",
      rows: ["1F", "11"],
      text: "When a number has just that many covered neighbours, all are mines.",
    },
    {
      title: "Already satisfied",
      rows: ["Fss", "11s"],
      text: "When a number touches all its mines, its other neighbours are safe.",
    },
    {
      title: "1-2-1",
      rows: ["sFsFs", "11211"],
      text: "Along a wall, the mines are beside the 1s, and the cell beside the 2 is safe.",
    },
    {
      title: "1-2-2-1",
      rows: ["sFFs", "1221"],
      text: "Along a wall, the mines are beside the 2s, and the cells beside the 1s are safe.",
    },
    {
      title: "Count the last mines",
      rows: ["1#s", "1#s"],
      text: "If one mine is left and a number needs it, every cell out of that number’s reach is safe.",
    },
  ],
};
