import { ask } from "../../bridge/ask.js";

/** @import { GameView, Ghost } from "../../bridge/bridge.js" */

/** @type {Ghost} */
const STANDING_STILL = { ms: 1, revealed: [0] };

/** Whose pace runs beside a game: a race's ghost or, if the player has chosen that, their own best. */
export class Rival {
  #best = { id: "", ghost: STANDING_STILL };
  #page;

  /** @param {Pick<import("../mode.js").Page, "ledger" | "redraw">} page */
  constructor(page) {
    this.#page = page;
  }

  /** @type {(view: GameView, wantsPace: boolean) => Ghost | null} */
  of({ ghost, category, result }, wantsPace) {
    const id = wantsPace && category && this.#page.ledger.overview.bestOf[category];
    if (ghost || !id) return ghost;
    // A new best takes over with the next game.
    if (id !== this.#best.id && !(result && this.#best.id)) this.#load(id);
    return this.#best.ghost;
  }

  /** @param {string} id */
  async #load(id) {
    const best = { id, ghost: STANDING_STILL };
    this.#best = best;
    const load = async () => ask("speed.pace", { record: await this.#page.ledger.record(id) });
    best.ghost = await load().catch(() => STANDING_STILL); // its moves are not to be had
    this.#page.redraw();
  }
}

/** @type {(ghost: Ghost, ms: number) => number} */
export function revealedAt({ ms: endMs, revealed }, ms) {
  const place = (revealed.length - 1) * Math.min(1, ms / Math.max(1, endMs));
  const [before, after] = [revealed[Math.floor(place)], revealed[Math.ceil(place)]];
  return before + (after - before) * (place % 1);
}
