// Written from minesweeper/bridge/ by `tests/run --types`. Change the Python, not this.

export interface Requests {
  "files.load": {
    fields: {
      data: string;
      game: Ticket;
      atMs: number;
      identity: Identity;
      agreed: boolean;
    };
    reply: Opened;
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
    };
    reply: ReplayStart;
  };
  "results.count": {
    fields: {
      stores: Stores;
      game: Ticket;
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
      rows: string[];
      mines: number;
    };
    reply: Exported;
  };
}

export interface Addition {
  lines: string;
  revision: string;
}

export interface Category {
  level: string;
  kind: string;
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestMs: number[];
  recentMs: number[];
}

export interface Deal {
  level: string;
  columns: string;
  rows: string;
  mines: string;
  noGuess: boolean;
  seed: string | null;
}

export interface Exported {
  data: string;
}

export type Form = "board-link" | "replay-link" | "id" | "mbf" | "mine";

export interface Frame {
  step: number;
  total: number;
  rows: string[];
  minesLeft: number;
  seconds: number;
  odds: (number | null)[] | null;
  mark: Mark | null;
  remark: Remark;
  waitMs: number;
}

export interface GameView {
  status: Status;
  level: string;
  rows: string[];
  minesLeft: number;
  start: [number, number] | null;
  lastMs: number;
  guidance: Message | null;
  canUndo: boolean;
  unplayed: boolean;
  untouched: boolean;
  forms: Form[];
  result: Result | null;
}

export type Gesture = "primary" | "secondary" | "both";

export interface Highlight {
  cell: [number, number];
  role: Role;
}

export interface HintView {
  technique: Technique | null;
  look: Remark;
  answer: Remark;
}

export interface Identity {
  id: string;
  date: number;
}

export interface Luck {
  guesses: number;
  needless: number;
  unjudged: number;
  survival: number;
}

export type Mark = "proven" | "needless" | "forced" | "mistake" | "unjudged" | "none";

export interface Message {
  id: string;
  args: Record<string, string | number>;
}

export interface Opened {
  board: Played | null;
  visit: ReplayStart | StudyStart | null;
  helped: Played | null;
  question: "help" | null;
}

export interface Played {
  id: string;
  addition: Addition;
  view: GameView;
  news: Message[];
  odds: (number | null)[] | null;
  trouble: Message[];
  hint: HintView | null;
  verdict: Remark | null;
  review: Slice | null;
  standing: Standing | null;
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
}

export interface ReplayStart {
  mode: "replay";
  game: Addition;
  forms: Form[];
  own: boolean;
  frame: Frame;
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
}

export type Role = "clue" | "target" | "start";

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
  backup: string;
}

export type Status = "ready" | "playing" | "won" | "lost";

export interface Stores {
  best: string | null;
  statistics: string | null;
}

export interface StudyStart {
  mode: "study";
  rows: string[];
  mines: number;
  minesLeft: number;
  odds: (number | null)[];
  remark: Remark;
  forms: Form[];
}

export type Technique = "one-number" | "two-numbers" | "pattern" | "mine-count" | "cases" | "guess";

export interface Ticket {
  revision: string;
  transcript: string | null;
}

export interface Turn {
  atMs: number;
  nowMs: number;
  withOdds: boolean;
  stores: Stores;
}

export interface Unreadable {
  store: "best" | "statistics";
  cause: Message[];
}
