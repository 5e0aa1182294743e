// Written from minesweeper/bridge/ by `tests/run --types`. Change the Python, not this.

export interface Requests {
  "archive.read": {
    fields: {
      data: string;
      language: string;
      modifiedMs: number;
    };
    reply: Archived;
  };
  "archive.review": {
    fields: {
      game: GameRef;
      search: Search | null;
    };
    reply: ArchiveReviewed;
  };
  "backup.check": {
    fields: {
      head: string;
      size: number;
    };
    reply: Encoding;
  };
  "backup.read": {
    fields: {
      part: string;
    };
    reply: Entries;
  };
  "backup.read_history": {
    fields: {
      entries: string;
      dailies: string[];
    };
    reply: History;
  };
  "backup.read_store": {
    fields: {
      name: Store;
      text: string;
    };
    reply: Entries;
  };
  "files.load": {
    fields: {
      data: string;
      language: string;
      identity: Identity;
    };
    reply: Opened;
  };
  "files.new_game": {
    fields: {
      board: string;
      deal: Deal;
      asOf: string;
      identity: Identity;
    };
    reply: Opened;
  };
  "history.calendar": {
    fields: {
      summary: string | null;
      asOf: string;
      rows: string[];
    };
    reply: Calendar;
  };
  "history.find": {
    fields: {
      summary: string | null;
      level: string | null;
      shown: string;
    };
    reply: Found;
  };
  "history.games": {
    fields: {
      summary: string | null;
      rows: string[];
    };
    reply: ListedGames;
  };
  "history.insights": {
    fields: {
      summary: string | null;
      level: string | null;
    };
    reply: LevelInsights;
  };
  "history.replay": {
    fields: {
      record: string | null;
    };
    reply: ReplayStart;
  };
  "history.share": {
    fields: {
      record: string | null;
      title: string;
    };
    reply: SharedResult;
  };
  "history.statistics": {
    fields: {
      summary: string | null;
      asOf: string;
    };
    reply: Statistics;
  };
  "history.syllabus": {
    fields: {
      summary: string | null;
      nowMs: number;
    };
    reply: Syllabus;
  };
  "history.transcript": {
    fields: {
      record: string | null;
    };
    reply: Addition;
  };
  "learn.hint": {
    fields: {
      exercise: Exercise;
    };
    reply: LearnView;
  };
  "learn.lesson": {
    fields: {
      name: string | null;
      summary: string | null;
    };
    reply: LearnView;
  };
  "learn.onward": {
    fields: {
      exercise: Exercise;
    };
    reply: LearnView;
  };
  "learn.press": {
    fields: {
      exercise: Exercise;
      press: TaskPress;
      nowMs: number;
    };
    reply: LearnView;
  };
  "learn.resume": {
    fields: {
      exercise: Exercise;
    };
    reply: LearnView;
  };
  "ledger.append": {
    fields: {
      summary: string | null;
      known: string[] | null;
      batches: Batch[];
    };
    reply: Appended;
  };
  "ledger.delete": {
    fields: {
      row: string;
    };
    reply: Batch;
  };
  "ledger.fold": {
    fields: {
      summary: string | null;
      rows: string[];
    };
    reply: Overview;
  };
  "ledger.merge": {
    fields: {
      known: string[];
      entries: Entry[];
    };
    reply: Merged;
  };
  "play.click": {
    fields: {
      game: GameRef;
      turn: Turn;
      press: Press;
    };
    reply: Played;
  };
  "play.daily": {
    fields: {
      date: string;
      identity: Identity;
      summary: string | null;
      records: string[];
      saved: SavedTry[];
    };
    reply: Played;
  };
  "play.export": {
    fields: {
      game: GameRef;
      form: Form;
    };
    reply: Exported;
  };
  "play.hint": {
    fields: {
      game: GameRef;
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
      game: GameRef;
      turn: Turn;
    };
    reply: Played;
  };
  "play.onward": {
    fields: {
      game: GameRef;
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
      dailyOf: string | null;
    };
    reply: Played;
  };
  "play.retry": {
    fields: {
      game: GameRef;
      identity: Identity;
    };
    reply: Played;
  };
  "play.share": {
    fields: {
      game: GameRef;
      title: string;
    };
    reply: SharedResult;
  };
  "play.undo": {
    fields: {
      game: GameRef;
      turn: Turn;
    };
    reply: Played;
  };
  "puzzles.end": {
    fields: {
      series: Series;
      summary: string | null;
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.first": {
    fields: {
      options: SeriesOptions;
      summary: string | null;
      nowMs: number;
    };
    reply: Upcoming;
  };
  "puzzles.hint": {
    fields: {
      series: Series;
      summary: string | null;
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.look_back": {
    fields: {
      series: Series;
      place: number;
      summary: string | null;
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.onward": {
    fields: {
      series: Series;
      summary: string | null;
      waiting: string[];
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.prepare": {
    fields: {
      spec: PuzzleSpec;
    };
    reply: Prepared;
  };
  "puzzles.press": {
    fields: {
      series: Series;
      press: TaskPress;
      summary: string | null;
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.resume": {
    fields: {
      series: Series;
      clockMs: number;
      summary: string | null;
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "puzzles.start": {
    fields: {
      options: SeriesOptions;
      summary: string | null;
      waiting: string[];
      nowMs: number;
    };
    reply: PuzzleView;
  };
  "replay.explain": {
    fields: {
      game: GameRef;
      step: number;
    };
    reply: Explanation;
  };
  "replay.export": {
    fields: {
      game: GameRef;
      form: Form;
      step: number;
    };
    reply: Exported;
  };
  "replay.frame": {
    fields: {
      game: GameRef;
      step: number;
      own: boolean;
    };
    reply: Frame;
  };
  "replay.review": {
    fields: {
      game: GameRef;
      progress: Progress | null;
    };
    reply: Slice;
  };
  "replay.start": {
    fields: {
      game: GameRef;
      atTheLoss: boolean;
      step: number | null;
    };
    reply: ReplayStart;
  };
  "results.file": {
    fields: {
      game: GameRef;
      summary: string | null;
      best: number;
      nowMs: number | null;
    };
    reply: Filed;
  };
  "results.leftover": {
    fields: {
      game: GameRef;
      summary: string | null;
      endedMs: number | null;
    };
    reply: Leftover;
  };
  "results.review": {
    fields: {
      game: GameRef;
      search: Search | null;
      nowMs: number;
    };
    reply: Reviewed;
  };
  "speed.pace": {
    fields: {
      record: string | null;
    };
    reply: Ghost;
  };
  "speed.report": {
    fields: {
      game: GameRef;
    };
    reply: SpeedReport;
  };
  "speed.route": {
    fields: {
      game: GameRef;
    };
    reply: Routed;
  };
  "speed.seconds": {
    fields: {
      game: GameRef;
      timing: Timing | null;
    };
    reply: Seconds;
  };
  "speed.watch_route": {
    fields: {
      game: GameRef;
    };
    reply: ReplayStart;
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
      game: GameRef;
      agreedAtMs: number | null;
    };
    reply: Looked;
  };
  "study.of_frame": {
    fields: {
      game: GameRef;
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

export interface Appended {
  entries: Entry[];
  overview: Overview;
  wanted: string[];
}

export interface ArchiveReviewed {
  next: Search | null;
  entries: Entry[];
}

export interface Archived {
  player: string;
  id: string;
  game: Addition;
}

export type Attempt = "first" | "repeat" | "early";

export interface Badge {
  cell: [number, number];
  value: number;
}

export interface Batch {
  entries: Entry[];
  amends: string | null;
}

export interface BoardView {
  rows: string[];
  minesLeft: number;
}

export interface Calendar {
  run: Run;
  result: ListedGame | null;
}

export interface Category {
  level: string;
  style: Style;
  played: number;
  won: number;
  streak: Run | null;
  days: Run | null;
  bestMs: number[];
  recent: Point[];
}

export interface Clicks {
  left: number;
  right: number;
  clearing: number;
  wasted: number;
}

export interface Cost {
  technique: Technique;
  ms: number;
}

export type Cue = "reveal" | "opening" | "flag" | "unflag" | "won" | "lost";

export interface CurrentPuzzle {
  task: Task;
  spec: PuzzleSpec | null;
  fromMiss: Puzzle | null;
  isAnswered: boolean;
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

export interface Encoding {
  label: string;
}

export interface Entries {
  entries: Entry[];
}

export interface Entry {
  row: StoredRow;
  record: string | null;
  pinned: boolean;
}

export interface Exercise {
  lesson: string;
  page: number;
  task: Task;
}

export interface Explanation {
  title: Message[];
  steps: Remark[];
}

export interface Exported {
  data: string;
}

export interface Figures {
  ms: number;
  bbbv: number;
  solved: number;
  clicks: number;
  perSecond: number | null;
  efficiency: number | null;
}

export interface Filed {
  batch: Batch | null;
  best: number;
  honours: Honours;
}

export type FiveMark = "." | "r" | "x";

export type Form = "board-link" | "replay-link" | "race-link" | "position-link" | "id" | "mbf" | "evf" | "mine";

export interface Found {
  levels: string[];
  games: number;
  lists: string[];
  ids: string[];
}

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
  figures: Figures;
  path: [number, number][];
  isOpen: boolean;
}

export interface GameRef {
  revision: string;
  transcript: string | null;
}

export interface GameView {
  status: Status;
  level: string;
  name: string;
  day: string | null;
  attempt: Attempt | null;
  rows: string[];
  minesLeft: number;
  dealtAs: Size | null;
  start: [number, number] | null;
  lastCell: [number, number] | null;
  lastMs: number;
  guidance: Message | null;
  canUndo: boolean;
  unplayed: boolean;
  untouched: boolean;
  forms: Form[];
  helped: boolean;
  revealed: number;
  ghost: Ghost | null;
  category: string | null;
  result: Result | null;
  record: string | null;
}

export interface GapTrend {
  technique: Technique;
  moves: number;
  ms: number;
  points: Point[];
}

export type Gesture = "primary" | "secondary" | "hold" | "both";

export interface Ghost {
  ms: number;
  revealed: number[];
}

export type Goal = "certain" | "safe" | "mine" | "chord" | "clear" | "guess";

export interface Highlight {
  cell: [number, number];
  role: Role;
}

export interface HintView {
  technique: Technique | null;
  look: Remark;
  answer: Explanation;
}

export interface History {
  games: HistoryGame[];
  unreadable: string[];
  cause: Message[];
}

export interface HistoryGame {
  entry: Entry;
  movesId: string;
}

export interface Honours {
  medal: Message | null;
  personalBestMs: number | null;
  isRepeat: boolean;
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
  gaps: GapTrend[];
  slowest: Technique | null;
}

export interface LadderProgress {
  rung: number;
  top: number;
  progress: number;
}

export interface LearnView {
  mode: "learn";
  exercise: Exercise;
  title: Message;
  pages: number;
  task: TaskView;
  onward: Message | null;
  graduates: boolean;
  learnt: Batch | null;
}

export interface Leftover {
  batch: Batch | null;
  past: Entry[];
}

export interface LevelInsights {
  levels: string[];
  insights: Insights;
}

export interface ListedGame {
  id: string;
  row: string;
  ended: number;
  level: string;
  style: Style;
  day: string | null;
  won: boolean;
  ms: number;
  isBest: boolean;
  loss: Loss | null;
  wonAfterUndo: boolean;
}

export interface ListedGames {
  games: ListedGame[];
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
  guessedAFlag: boolean;
}

export type Mark = "proven" | "needless" | "forced" | "mistake" | "unjudged" | "none";

export type Measure = "seconds" | "speed" | "efficiency";

export interface Merged {
  entries: Entry[];
}

export interface Message {
  id: string;
  args: Record<string, string | number>;
}

export interface Miss {
  technique: Technique;
  diagram: string | null;
  cell: [number, number];
}

export interface Moment {
  step: number;
  ms: number;
  solved: number;
}

export interface Opened {
  board: Played | null;
  visit: ReplayStart | Study | PuzzleView | null;
  day: string | null;
  five: string | null;
  trouble: Message[];
}

export type Outcome = "open" | "solved" | "wrong";

export interface Overview {
  summary: string;
  best: number;
  months: Record<string, string>;
  fives: Record<string, string>;
  runs: Record<string, number>;
  lists: Record<string, number>;
  games: number;
  isEmpty: boolean;
  bests: string[];
  bestOf: Record<string, string>;
  mostRecords: number;
  unreviewed: string[];
}

export interface Paint {
  cell: [number, number];
  symbol: string;
}

export interface PathStop {
  lesson: string | null;
  picture: string[];
  isDone: boolean;
  skill: Skill | null;
  isDue: boolean;
}

export interface Played {
  id: string;
  addition: Addition;
  view: GameView;
  news: Message[];
  cue: Cue | null;
  tip: Tip | null;
  odds: (number | null)[] | null;
  trouble: Message[];
  hint: HintView | null;
  verdict: Remark | null;
  review: Slice | null;
  hasRow: boolean;
  isOutdated: boolean;
}

export interface Point {
  ended: number;
  value: number;
}

export interface Prepared {
  isReady: boolean;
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

export interface Puzzle {
  technique: Technique;
  diagram: string;
  player: string;
  fromRun: boolean;
}

export interface PuzzleSpec {
  rung: number | null;
  technique: Technique | null;
  seed: number;
}

export interface PuzzleView {
  mode: "puzzles";
  series: Series;
  title: Message;
  task: TaskView;
  ladder: LadderProgress | null;
  marks: FiveMark[];
  limitMs: number | null;
  upcoming: PuzzleSpec[];
  end: SeriesEnd | null;
  isRun: boolean;
  mayHint: boolean;
  nextButton: "next" | "result" | null;
  clockMs: number;
  learnt: Batch | null;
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
  inHand: boolean;
  own: boolean;
  title: Message[];
  feedsPractice: boolean;
  pauses: number[];
  cursor: number[];
  frame: Frame;
  explanation: Explanation | null;
  isRoute: boolean;
}

export interface Result {
  score: number;
  seconds: number;
  ms: number;
  unranked: Message | null;
  race: Message | null;
}

export interface Reviewed {
  next: Search | null;
  batch: Batch | null;
}

export type Role = "clue" | "other-clue" | "broken" | "group" | "safe" | "mine" | "if-safe" | "if-mine" | "target" | "start";

export interface Routed {
  clicks: Clicks | null;
}

export interface Run {
  now: number;
  longest: number;
}

export interface SavedTry {
  transcript: string;
  clockMs: number;
}

export interface Search {
  timing: Timing;
  pause: number;
  costs: Cost[];
  step: number;
  misses: Miss[];
}

export interface Seconds {
  next: Timing | null;
  spent: Spent[];
}

export interface Series {
  options: SeriesOptions;
  puzzle: CurrentPuzzle;
  solved: number;
  misses: string[];
  answers: number;
  bestBefore: number;
  hasEnded: boolean;
}

export interface SeriesEnd {
  headline: Message;
  note: Message;
  medal: Message | null;
  share: SharedFive | null;
}

export type SeriesKind = "ladder" | "five" | "run" | "timed-run" | "drill" | "practice" | "given";

export interface SeriesOptions {
  kind: SeriesKind;
  seed: number;
  day: string | null;
  technique: Technique | null;
  player: string | null;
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

export interface SharedFive {
  squares: string;
  link: string;
}

export interface SharedResult {
  words: Message[];
  link: string;
}

export interface ShownSaving {
  step: number;
  remark: Remark;
  hasProof: boolean;
}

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
  faults: number[];
  guesses: number[];
  total: number;
  next: Progress | null;
  luck: Message[];
}

export interface SpeedReport {
  figures: Figures;
  clicks: Clicks;
  hasNoFlags: boolean;
  estimateMs: number | null;
  curve: Moment[];
  stalls: Stall[];
  ghostMs: number | null;
  ghostCurve: number[];
  saving: ShownSaving | null;
  hasRoute: boolean;
}

export interface Spent {
  technique: Technique;
  moves: number;
  ms: number;
}

export interface Stall {
  step: number;
  ms: number;
}

export interface Statistics {
  categories: Category[];
}

export type Status = "ready" | "playing" | "won" | "lost";

export type Store = "statistics" | "learning" | "dailies";

export interface StoredRow {
  id: string;
  order: number;
  list: string | null;
  day: string | null;
  deleted: boolean;
  text: string;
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
  explanation: Explanation | null;
  editing: boolean;
}

export type Style = "plain" | "no-guess" | "basic" | "helped" | "known" | "repeat" | "early";

export interface Syllabus {
  path: PathStop[];
  ladder: LadderProgress;
  bestRun: number;
  bestTimedRun: number;
  waiting: number;
}

export interface Task {
  goal: Goal;
  diagram: string;
  mines: number | null;
}

export interface TaskPress {
  gesture: Gesture;
  cell: [number, number];
  flagMode: boolean;
}

export interface TaskView {
  board: BoardView;
  words: Message[];
  outcome: Outcome;
  takesMoves: boolean;
  explanation: Explanation | null;
  stepBoards: BoardView[];
  explanationWaits: boolean;
}

export type Technique = "one-number" | "two-numbers" | "pattern" | "chain" | "mine-count" | "cases" | "guess";

export interface Timed {
  technique: Technique;
  ms: number;
}

export interface Timing {
  step: number;
  gaps: Timed[];
  faults: number[];
}

export type Tip = "clear-around" | "no-guess";

export interface Trend {
  measure: Measure;
  points: Point[];
  first: number;
  last: number;
}

export interface Turn {
  atMs: number;
  withOdds: boolean;
}

export interface Upcoming {
  specs: PuzzleSpec[];
}

export interface Weakness {
  technique: Technique;
  games: number;
  seconds: number;
}
