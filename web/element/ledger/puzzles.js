/** Starts a series of puzzles from what the ledger knows, and has puzzles dealt ahead of time. */

import { askLater } from "../bridge/jobs.js";

/**
 * @import { Order, SeriesKind, Wish } from "../bridge/bridge.js"
 * @import { Ledger } from "./ledger.js"
 */

const WAITING_ON_OFFER = 40;

/** @type {(kind: SeriesKind, more?: Partial<Wish>) => Wish} */
export function wishFor(kind, more) {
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

/** The rows of the latest misses that wait, where this series takes them. @type {(ledger: Ledger, wish: Wish) => Promise<string[]>} */
export async function waitingFor(ledger, { kind }) {
  if (kind !== "practice") return [];
  return (await ledger.latest({ lists: ["puzzles"] }, WAITING_ON_OFFER)).rows;
}

/**
 * @param {Ledger} ledger
 * @param {Wish} wish
 */
export async function startPuzzles(ledger, wish) {
  const waiting = await waitingFor(ledger, wish);
  return ledger.ask("puzzles.start", { wish, waiting, nowMs: Date.now() });
}

/** @type {(orders: Order[], isWanted: () => boolean) => Promise<void>} */
export async function prepare(orders, isWanted) {
  try {
    for (const order of orders)
      while (isWanted() && !(await askLater("puzzles.prepare", { order })).isReady);
  } catch {
    // The failure is told if the puzzle is asked for.
  }
}

/** While these are on offer. @type {(ledger: Ledger, wishes: Wish[], closed: AbortSignal) => Promise<void>} */
export async function prepareFirst(ledger, wishes, closed) {
  for (const wish of wishes) {
    const first = await ledger.ask("puzzles.first", { wish, nowMs: Date.now() }).catch(() => null);
    await prepare(first?.orders ?? [], () => !closed.aborted);
  }
}
