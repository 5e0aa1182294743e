// Written from minesweeper/bridge/ by `tests/run --types`. Change the Python, not this.

export interface Requests {
  "files.load": {
    fields: {
      data: string;
      identity: Identity;
    };
    reply: Opened;
  };
  "history.boast": {
    fields: {
      packed: string;
      title: string;
    };
    reply: Boast;
  };
  "history.calendar": {
    fields: {
      stores: Stores;
      asOf: string;
    };
    reply: Calendar;
  };
  "history.file": {
    fields: {
      game: Ticket;
      stores: Stores;
      endedMs: number;
    };
    reply: Kept;
  };
  "history.insights": {
    fields: {
      entries: Entry[];
    };
    reply: Insights;
  };
  "history.replay": {
    fields: {
      packed: string;
    };
    reply: ReplayStart;
  };
  "history.weigh": {
    fields: {
      game: Ticket;
      entry: Entry;
      first: number;
    };
    reply: Weighed;
  };
  "learn.collect": {
    fields: {
      game: Ticket;
      harvest: Harvest | null;
    };
    reply: Collected;
  };
  "learn.hint": {
    fields: {
      place: Place;
    };
    reply: Sheet;
  };
  "learn.lesson": {
    fields: {
      name: string | null;
      stores: Stores;
    };
    reply: Sheet;
  };
  "learn.onward": {
    fields: {
      place: Place;
      occasion: Occasion;
    };
    reply: Sheet;
  };
  "learn.practise": {
    fields: {
      technique: Technique | null;
      occasion: Occasion;
    };
    reply: Sheet;
  };
  "learn.press": {
    fields: {
      place: Place;
      gesture: Gesture;
      cell: [number, number];
      flagMode: boolean;
    };
    reply: Sheet;
  };
  "play.boast": {
    fields: {
      game: Ticket;
      title: string;
    };
    reply: Boast;
  };
  "play.click": {
    fields: {
      game: Ticket;
      turn: Turn;
      press: Press;
    };
    reply: Played;
  };
  "play.daily": {
    fields: {
      date: string;
      identity: Identity;
    };
    reply: Played;
  };
  "play.export": {
    fields: {
      game: Ticket;
      form: Form;
    };
    reply: Exported;
  };
  "play.hint": {
    fields: {
      game: Ticket;
      turn: Turn;
    };
    reply: Played;
  };
  "play.new": {
    fields: {
      deal: Deal;
      identity: Identity;
    };
    reply: Played;
  };
  "play.odds": {
    fields: {
      game: Ticket;
      turn: Turn;
    };
    reply: Played;
  };
  "play.onward": {
    fields: {
      game: Ticket;
      step: number;
      identity: Identity;
    };
    reply: Played;
  };
  "play.resume": {
    fields: {
      transcript: string;
      identity: Identity;
      withOdds: boolean;
    };
    reply: Played;
  };
  "play.retry": {
    fields: {
      game: Ticket;
      identity: Identity;
    };
    reply: Played;
  };
  "play.undo": {
    fields: {
      game: Ticket;
      turn: Turn;
    };
    reply: Played;
  };
  "replay.explain": {
    fields: {
      game: Ticket;
      step: number;
    };
    reply: Walk;
  };
  "replay.export": {
    fields: {
      game: Ticket;
      form: Form;
      step: number;
    };
    reply: Exported;
  };
  "replay.frame": {
    fields: {
      game: Ticket;
      step: number;
    };
    reply: Frame;
  };
  "replay.review": {
    fields: {
      game: Ticket;
      progress: Progress | null;
    };
    reply: Slice;
  };
  "replay.start": {
    fields: {
      game: Ticket;
      atTheLoss: boolean;
    };
    reply: ReplayStart;
  };
  "results.backup": {
    fields: {
      stores: Stores;
      games: Kept[];
    };
    reply: BackupFile;
  };
  "results.count": {
    fields: {
      stores: Stores;
      game: Ticket;
      nowMs: number;
    };
    reply: Standing;
  };
  "results.count_leftover": {
    fields: {
      stores: Stores;
      game: Ticket;
      endedMs: number;
    };
    reply: Standing;
  };
  "results.learn": {
    fields: {
      stores: Stores;
      learnt: Learnt;
      nowMs: number;
    };
    reply: Standing;
  };
  "results.read": {
    fields: {
      stores: Stores;
    };
    reply: Standing;
  };
  "results.restore": {
    fields: {
      stores: Stores;
      file: string;
    };
    reply: Standing;
  };
  "study.export": {
    fields: {
      setting: Setting;
      form: Form;
    };
    reply: Exported;
  };
  "study.look": {
    fields: {
      setting: Setting;
      edit: Edit | null;
      withAnswer: boolean;
      game: Ticket;
      agreedAtMs: number | null;
    };
    reply: Looked;
  };
  "study.of_frame": {
    fields: {
      game: Ticket;
      step: number;
    };
    reply: Study;
  };
  "study.start": {
    fields: {
      link: string | null;
    };
    reply: Study;
  };
}

export interface Addition {
  lines: string;
  revision: string;
}

export interface Answer {
  technique: Technique;
  showing: Showing;
}

export interface BackupFile {
  content: string;
  withoutMoves: number;
}

export interface Badge {
  cell: [number, number];
  value: number;
}

export interface BoardView {
  rows: string[];
  minesLeft: number;
}

export interface Boast {
  words: Message[];
  link: string;
}

export interface Calendar {
  days: Day[];
  run: number;
  longestRun: number;
}

export interface Category {
  level: string;
  kind: string;
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number[];
  recentOn: number[];
  recentMs: number[];
}

export interface Collected {
  learnt: Learnt | null;
  next: Harvest | null;
}

export interface Cost {
  technique: Technique;
  ms: number;
}

export type Cue = "reveal" | "opening" | "flag" | "unflag" | "won" | "lost" | "finished-number";

export interface Day {
  day: string;
  game: string;
  ending: Ending;
  ms: number;
}

export interface Deal {
  level: string;
  columns: string;
  rows: string;
  mines: string;
  noGuess: boolean;
  logic: string;
  seed: string | null;
}

export interface Edit {
  paint: Paint | null;
  size: Size | null;
  clear: boolean;
}

export type Ending = "none" | "won" | "lost";

export interface Entry {
  version: number;
  id: string;
  ended: number;
  level: string;
  kind: string;
  day: string | null;
  won: boolean;
  best: boolean;
  ms: number;
  solved: number;
  clicks: number;
  loss: Loss | null;
  missed: Technique | null;
  costs: Cost[];
}

export interface Exported {
  data: string;
}

export type Form = "board-link" | "replay-link" | "position-link" | "id" | "mbf" | "mine";

export interface Frame {
  step: number;
  total: number;
  rows: string[];
  minesLeft: number;
  untilMs: number;
  odds: (number | null)[] | null;
  mark: Mark | null;
  remark: Remark;
  toExplain: number | null;
  isOpen: boolean;
}

export interface GameView {
  status: Status;
  level: string;
  day: string | null;
  rows: string[];
  minesLeft: number;
  start: [number, number] | null;
  lastMs: number;
  guidance: Message | null;
  canUndo: boolean;
  unplayed: boolean;
  untouched: boolean;
  forms: Form[];
  helped: boolean;
  result: Result | null;
  record: string | null;
}

export type Gesture = "primary" | "secondary" | "hold" | "both";

export type Goal = "certain" | "safe" | "mine" | "chord" | "clear" | "guess";

export interface Harvest {
  step: number;
  found: number;
}

export interface Highlight {
  cell: [number, number];
  role: Role;
}

export interface HintView {
  technique: Technique | null;
  look: Remark;
  answer: Walk;
}

export interface Identity {
  id: string;
  date: number;
}

export interface Insights {
  level: string | null;
  wins: number;
  compared: number;
  trends: Trend[];
  losses: LossCount[];
  weaknesses: Weakness[];
}

export interface Kept {
  entry: Entry;
  packed: string;
}

export interface Learnt {
  lesson: string | null;
  answers: Answer[];
  puzzles: OwnPuzzle[];
  spent: OwnPuzzle | null;
}

export interface LessonRow {
  name: string;
  done: boolean;
}

export interface Looked {
  study: Study;
  helped: Played | null;
}

export type Loss = "mistake" | "needless" | "luck";

export interface LossCount {
  loss: Loss;
  games: number;
}

export interface Luck {
  guesses: number;
  needless: number;
  unjudged: number;
  survival: number;
}

export type Mark = "proven" | "needless" | "forced" | "mistake" | "unjudged" | "none";

export type Measure = "seconds" | "speed" | "efficiency";

export interface Message {
  id: string;
  args: Record<string, string | number>;
}

export interface Occasion {
  stores: Stores;
  nowMs: number;
  seed: number;
}

export interface Opened {
  board: Played | null;
  visit: ReplayStart | Study | null;
}

export type Outcome = "open" | "solved" | "wrong";

export interface OwnPuzzle {
  technique: Technique;
  diagram: string;
}

export interface Paint {
  cell: [number, number];
  symbol: string;
}

export interface Place {
  task: Task;
  technique: Technique;
  lesson: string | null;
  page: number;
  mixed: boolean;
  own: OwnPuzzle | null;
  counted: boolean;
}

export interface Played {
  id: string;
  addition: Addition;
  view: GameView;
  news: Message[];
  cue: Cue | null;
  odds: (number | null)[] | null;
  trouble: Message[];
  hint: HintView | null;
  verdict: Remark | null;
  review: Slice | null;
  standing: Standing | null;
}

export interface Point {
  ended: number;
  value: number;
}

export interface Press {
  gesture: Gesture;
  cell: [number, number];
  flagMode: boolean;
  chording: boolean;
  allowGuesses: boolean;
}

export interface Progress {
  step: number;
  luck: Luck;
}

export interface Refused {
  kind: string;
  words: Message[];
}

export interface Remark {
  words: Message[];
  highlights: Highlight[];
  spoken: Message[];
  focus: [number, number] | null;
  sketch: Sketch | null;
}

export interface ReplayStart {
  mode: "replay";
  game: Addition;
  forms: Form[];
  own: boolean;
  title: Message[];
  feedsPractice: boolean;
  pauses: number[];
  frame: Frame;
  walk: Walk | null;
}

export interface Result {
  score: number;
  seconds: number;
  ms: number;
  bbbv: number;
  solved: number;
  perSecond: number | null;
  efficiency: number;
  unranked: Message | null;
  timed: string | null;
}

export type Role = "clue" | "other-clue" | "broken" | "group" | "safe" | "mine" | "if-safe" | "if-mine" | "target" | "start";

export interface Schooling {
  lessons: LessonRow[];
  skills: Skill[];
  puzzles: number;
}

export interface Setting {
  rows: string[];
  mines: number;
}

export interface Shading {
  cells: [number, number][];
  least: number;
  most: number;
}

export interface Sheet {
  mode: "learn";
  place: Place;
  title: Message;
  pages: number;
  board: BoardView;
  words: Message[];
  outcome: Outcome;
  takesMoves: boolean;
  onward: Message | null;
  walk: Walk | null;
  walkBoards: BoardView[];
  walkWaits: boolean;
  graduates: boolean;
  learnt: Learnt | null;
}

export type Showing = "right" | "wrong" | "slip";

export interface Size {
  columns: string;
  rows: string;
  mines: string;
}

export interface Sketch {
  groups: Shading[];
  needs: Badge[];
  chances: Badge[];
}

export interface Skill {
  technique: Technique;
  right: number;
  tried: number;
  slips: number;
  dueMs: number | null;
}

export interface Slice {
  marks: Mark[];
  total: number;
  next: Progress | null;
  luck: Message[];
}

export interface Standing {
  stores: Stores;
  unreadable: Unreadable[];
  best: number;
  beaten: boolean;
  table: Category[];
  schooling: Schooling;
  games: Kept[];
}

export type Status = "ready" | "playing" | "won" | "lost";

export interface Stores {
  best: string | null;
  statistics: string | null;
  learning: string | null;
  dailies: string | null;
}

export interface Study {
  mode: "study";
  setting: Setting;
  minesLeft: number;
  link: string;
  forms: Form[];
  remark: Remark;
  isSound: boolean;
  isWithheld: boolean;
  odds: (number | null)[] | null;
  walk: Walk | null;
  editing: boolean;
}

export interface Task {
  goal: Goal;
  diagram: string;
}

export type Technique = "one-number" | "two-numbers" | "pattern" | "chain" | "mine-count" | "cases" | "guess";

export interface Ticket {
  revision: string;
  transcript: string | null;
}

export interface Trend {
  measure: Measure;
  points: Point[];
  first: number;
  last: number;
}

export interface Turn {
  atMs: number;
  nowMs: number;
  withOdds: boolean;
  stores: Stores;
}

export interface Unreadable {
  store: "best" | "statistics" | "learning" | "dailies";
  cause: Message[];
}

export interface Walk {
  title: Message[];
  steps: Remark[];
}

export interface Weakness {
  technique: Technique;
  games: number;
  seconds: number;
}

export interface Weighed {
  entry: Entry;
  next: number | null;
}
