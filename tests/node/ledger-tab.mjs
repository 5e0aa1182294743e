// What the page does with a ledger, without the page.

import { ask, newIdentity } from "../../web/element/bridge/ask.js";
import { Transcript } from "../../web/element/bridge/transcript.js";
import { exportBackup, importBackup } from "../../web/element/ledger/backup.js";
import { Ledger } from "../../web/element/ledger/ledger.js";

export const ids = (words) => words.map(({ id, args }) => args.cause ?? id);

/** A new tab. */
export class Tab {
  notices = [];
  ledger = new Ledger("minesweeper", (words) => this.notices.push(ids(words)));

  /** A game of one click. */
  async play(won = false) {
    const data = Buffer.from("*.").toString("base64");
    const { board } = await ask("files.load", { data, language: "en", identity: newIdentity() });
    const game = new Transcript().plus(board.addition);
    const press = { gesture: "primary", cell: [+won, 0], flagMode: false, chording: false };
    const { addition } = await game.ask("play.click", {
      turn: { atMs: 0, withOdds: false },
      press: { ...press, allowGuesses: false },
    });
    const { summary } = this.ledger.overview;
    const fields = { summary, best: 0, nowMs: Date.now() };
    return this.ledger.add((await game.plus(addition).ask("results.file", fields)).batch);
  }

  async playMany(count) {
    for (let game = 0; game < count; game++) await this.play();
    return this;
  }

  async statistics() {
    return (await this.ledger.ask("history.statistics", { asOf: "2031-12-24" })).categories;
  }

  async played() {
    return (await this.statistics()).reduce((sum, { played }) => sum + played, 0);
  }

  async history() {
    const found = await this.ledger.ask("history.find", { level: null, shown: "all" });
    const { rows } = await this.ledger.latest(found, Infinity);
    return (await this.ledger.ask("history.games", { rows })).games;
  }

  export() {
    return exportBackup(this.ledger);
  }

  import(content, onProgress) {
    return importBackup(this.ledger, new Blob([content]), onProgress);
  }
}

/** A backup of so many wins, the first of them on consecutive days. */
export function backupOf(games, { dailies = 0, record } = {}) {
  const rows = Array.from({ length: games }, (_, at) => {
    const day = new Date(2e12 - at * 86_400_000).toISOString().slice(0, 10);
    const where =
      at < dailies ? { level: "daily", style: "known", day } : { level: "easy", style: "plain" };
    const figures = { ending: "won", ms: 9000 + at, solved: 1, clicks: 1, progress: 1 };
    const common = { version: 1, kind: "game", id: `game${at}`, at, order: at, source: "own" };
    return { row: { ...common, ...where, ...figures }, record };
  });
  return JSON.stringify({ format: "minesweeper-backup", version: 3, best: 321, rows });
}
