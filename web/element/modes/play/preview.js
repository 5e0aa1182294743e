/** Stand-ins for Python's first view, so that the board is there at once. */

import { BOARDS } from "#build";
import { fromBase64 } from "../../../python/bytes.js";
import { sentence } from "../../i18n/words.js";
import { today } from "../../ui/dates.js";

/**
 * @import { Deal, GameView } from "../../bridge/bridge.js"
 * @import { Picture } from "../../storage/saved-game.js"
 */

const GAME_ID = /(\d+)(?:x(\d+))?:(?:(\d+),(\d+),)?([mu]?)([\da-f]*)/i;
/** Of 1 January 1970, as Python counts days. */
const EPOCH_DAY = 719_163;

/** @param {string} board the attribute */
export const isDaily = (board) => board.toLowerCase() === "daily";

/** @type {(picture: Picture & Partial<GameView>) => GameView} */
const preview = (picture) => ({
  status: "ready",
  name: picture.level,
  day: null,
  attempt: null,
  start: null,
  lastCell: null,
  dealtAs: null,
  lastMs: 0,
  guidance: null,
  canUndo: false,
  unplayed: false,
  untouched: false,
  forms: [],
  helped: false,
  revealed: 0,
  ghost: null,
  category: null,
  result: null,
  record: null,
  ...picture,
});

/** @param {Picture} picture */
export function savedPreview({ level, rows, minesLeft, ...more }) {
  const { status = "ready", start = null, helped = false, result = null, lastCell = null } = more;
  return preview({ level, rows, minesLeft, status, start, helped, result, lastCell });
}

/** @type {(columns: string | number, rows: string | number, least: number) => string[] | null} */
function covered(columns, rows, least) {
  const fits = (/** @type {number} */ side) =>
    Number.isInteger(side) && side >= least && side <= BOARDS.maxSide;
  return fits(+columns) && fits(+rows) ? Array(+rows).fill("#".repeat(+columns)) : null;
}

/** The board of a deal, or of the first level where the deal has no size to draw. @param {Deal} deal */
export function dealtPreview(deal) {
  const custom = deal.level === "custom" && covered(deal.columns, deal.rows, BOARDS.minSide);
  const level = custom || Object.hasOwn(BOARDS.levels, deal.level) ? deal.level : "easy";
  const { columns, rows, mines } = custom ? deal : BOARDS.levels[level];
  return preview({
    level,
    rows: covered(columns, rows, 1) ?? [],
    minesLeft: +mines || 0,
    guidance: sentence("play.begin")[0],
    unplayed: true,
    untouched: true,
  });
}

/** A host's daily board or game ID, with its safe start. @type {(board: string, level?: string) => GameView | null} */
export function givenPreview(board, level = "imported") {
  const day = isDaily(board) ? today() : /#daily=1\.([\d-]{10})/.exec(board)?.[1];
  if (day) return dailyPreview(day);
  const [, columns, rows = columns, x, y, masked, bits] = GAME_ID.exec(board) ?? [];
  const cells = !board.includes("#") && covered(columns, rows, 1);
  if (!cells) return null;
  const isOnBoard = +x < +columns && +y < +rows;
  const ones = BigInt(`0x0${bits}`).toString(2).replaceAll("0", "").length;
  return preview({
    level,
    rows: cells,
    minesLeft: masked.toLowerCase() === "m" ? 0 : ones,
    start: isOnBoard ? [+x, +y] : null,
    guidance: sentence(isOnBoard ? "guide.begin-marked" : "guide.begin-at-risk")[0],
    unplayed: true,
  });
}

/** The same as `daily` in minesweeper/rules/sources.py, whose boards never change. @param {string} day */
function dailyPreview(day) {
  const number = Date.parse(day) / 86_400_000 + EPOCH_DAY;
  const { columns, rows, mines } = BOARDS.levels.hard;
  const start = `${2 + ((number * 7) % 12)},${2 + ((Math.floor(number / 12) * 5) % 12)}`;
  const view = number ? givenPreview(`${columns}x${rows}:${start},`, "daily") : null;
  return view && { ...view, minesLeft: mines };
}

/**
 * The board in a link. That of a replay has only its size. Neither it nor a position is `unplayed`.
 * @param {string} link
 */
export async function linkPreview(link) {
  try {
    const [, kind, data] = /#(\w+)=1\.([\w-]+)/.exec(link) ?? [];
    const bytes = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const text = await new Response(unpacked).text();
    if (kind === "board") return givenPreview(text, "shared");
    if (kind === "race") return givenPreview(JSON.parse(text).layout, "shared");
    const [, columns, rows] = /(?:^|"layout":")(\d+)x(\d+)/.exec(text) ?? [];
    const blank = covered(columns, rows, 1);
    const cells = text.replaceAll("H", "#").match(new RegExp(`^[0-8#F]{${+columns}}$`, "gm"));
    const isPosition = kind === "position" && cells?.length === +rows;
    return (
      blank && preview({ level: "shared", rows: isPosition ? [...cells] : blank, minesLeft: 0 })
    );
  } catch {
    return null; // Python will say what is wrong, or this browser cannot unpack it
  }
}
