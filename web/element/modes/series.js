/** Starts a series of puzzles from what the ledger knows, and has puzzles dealt ahead of time. */

import { askLater } from "../bridge/jobs.js";

/**
 * @import { PuzzleSpec, SeriesKind, SeriesOptions } from "../bridge/bridge.js"
 * @import { Ledger } from "../ledger/ledger.js"
 */

const WAITING_ON_OFFER = 40;

/** @type {(kind: SeriesKind, more?: Partial<SeriesOptions>) => SeriesOptions} */
export function seriesOptions(kind, more) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return {
    kind,
    seed: high * 2 ** 16 + (low >>> 16),
    day: null,
    technique: null,
    player: null,
    ...more,
  };
}

/** The rows of the latest misses that wait, where this series takes them. @type {(ledger: Ledger, options: SeriesOptions) => Promise<string[]>} */
export async function waitingFor(ledger, { kind }) {
  if (kind !== "practice") return [];
  return (await ledger.latest({ lists: ["puzzles"] }, WAITING_ON_OFFER)).rows;
}

/**
 * @param {Ledger} ledger
 * @param {SeriesOptions} options
 */
export async function startPuzzles(ledger, options) {
  const waiting = await waitingFor(ledger, options);
  return ledger.ask("puzzles.start", { options, waiting, nowMs: Date.now() });
}

/** @type {(specs: PuzzleSpec[], isWanted: () => boolean) => Promise<void>} */
export async function prepare(specs, isWanted) {
  try {
    for (const spec of specs)
      while (isWanted() && !(await askLater("puzzles.prepare", { spec })).isReady);
  } catch {
    // The failure is told if the puzzle is asked for.
  }
}

/** Deal the first puzzle of each series, until `closed` aborts. @type {(ledger: Ledger, onOffer: SeriesOptions[], closed: AbortSignal) => Promise<void>} */
export async function prepareFirst(ledger, onOffer, closed) {
  for (const options of onOffer) {
    const first = await ledger
      .ask("puzzles.first", { options, nowMs: Date.now() })
      .catch(() => null);
    await prepare(first?.specs ?? [], () => !closed.aborted);
  }
}
