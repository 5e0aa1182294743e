/** What a sandbox may say. A stranger's code runs there, so each report is checked before use. */

/**
 * @typedef {(typeof LOSSES)[number]} Loss
 * @typedef {{seed: number, kind: Loss | "won", link: string}} Finish `link` is empty if the game did not end
 * @typedef {{games: number, wins: number, rate: number, interval: number[], losses: Record<Loss, number>, worst: Finish[]}} Tally
 * @typedef {{text: string, line: number | null}} Raised
 * @typedef {[action: "reveal" | "flag" | "chord", x: number, y: number]} Move
 * @typedef {{kind: "playing" | "no-play" | "done"}
 *   | {kind: "tally", bot: Tally, hints: number}
 *   | {kind: "print", text: string}
 *   | {kind: "print-limit", lines: number}
 *   | {kind: "board", rows: string[], moves: Move[]}
 *   | {kind: "ended", finish: Finish}
 *   | {kind: "error"} & Raised} Report
 * @typedef {(value: any) => boolean} Check
 */

/** Worst first. */
export const LOSSES = /** @type {const} */ ([
  "raised",
  "stalled",
  "mistake",
  "needless",
  "forced",
  "unjudged",
]);

const MOST_CHARS = 500_000;

/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const share = (value) => typeof value === "number" && value >= 0 && value <= 1;
/** @type {(pattern: RegExp) => Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(least: number, most: number, check: Check) => Check} */
const list = (least, most, check) => (value) =>
  Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
/** @type {(checks: Record<string, Check>) => Check} */
const fields = (checks) => (value) =>
  Object.entries(checks).every(([name, check]) => check(value?.[name]));

const line = text(/^.{0,1100}$/s);
const finish = fields({
  seed: count,
  kind: (kind) => kind === "won" || LOSSES.includes(kind),
  link: text(/^(#replay=[\w.-]+)?$/),
});
const tally = fields({
  games: count,
  wins: count,
  rate: share,
  interval: list(2, 2, share),
  losses: fields(Object.fromEntries(LOSSES.map((kind) => [kind, count]))),
  worst: list(0, 5, finish),
});
/** @type {Check} */
const move = (value) =>
  Array.isArray(value) && fields({ 0: text(/^(reveal|flag|chord)$/), 1: count, 2: count })(value);

/** @type {Record<Report["kind"], Record<string, Check>>} */
const REPORTS = {
  done: {},
  playing: {},
  "no-play": {},
  tally: { bot: tally, hints: share },
  print: { text: line },
  "print-limit": { lines: count },
  board: { rows: list(1, 30, text(/^[0-8#F*MX!]{1,30}$/)), moves: list(0, 500, move) },
  ended: { finish },
  error: { text: line, line: orNull(count) },
};

/** @type {(message: unknown) => Report | null} */
export function readReport(message) {
  if (typeof message !== "string" || message.length > MOST_CHARS) return null;
  try {
    /** @type {Report} */
    const report = JSON.parse(message);
    const isKnown = typeof report.kind === "string" && Object.hasOwn(REPORTS, report.kind);
    return isKnown && fields(REPORTS[report.kind])(report) ? report : null;
  } catch {
    return null;
  }
}
