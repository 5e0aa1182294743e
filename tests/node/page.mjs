// The modes' controllers in a page that has no views.

import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { askLater } from "../../web/element/bridge/jobs.js";
import { Ledger } from "../../web/element/ledger/ledger.js";
import { PlayCtrl } from "../../web/element/modes/play/ctrl.js";
import { Notices } from "../../web/element/notices.js";
import { Choices } from "../../web/element/storage/choices.js";
import { SavedGames } from "../../web/element/storage/saved-games.js";
import "./browser.mjs";
import { python } from "./python.mjs";

/** Revealing (2, 0) leaves two things to do: (4, 3) wins, and any other cell loses. */
export const CORNERS = ["*....", ".....", "....*", "...*."];
/** A 1-2-1 settles the top row, and (1, 0) is a mine. */
export const WALL = ["start 0,2", ".*.*.", ".....", "....."];

let skipped = 0;
const now = performance.now.bind(performance);
performance.now = () => now() + skipped;
export function skip(seconds) {
  skipped += 1000 * seconds;
}

/** Python takes no request until the function returned is called. */
export function holdPython() {
  let release;
  python.gate = new Promise((resolve) => (release = resolve));
  return release;
}

const tabs = new Set();
afterEach(async () => {
  for (const tab of tabs) await tab.close();
});

/** A tab. It hears of another's writes only through `hear`, as if it had been frozen until then. */
export class Page {
  notices = new Notices(() => {});
  announced = [];
  questions = [];
  draws = 0;
  shown = null;
  board = { announce: (words) => this.announced.push(...words), panTo() {}, celebrate() {} };
  #bookmark;

  /** A tab whose Python is up. */
  static open(options) {
    return new Page(options).startPython();
  }

  constructor({ given = {}, choices = {}, bookmark = {} } = {}) {
    const { notices } = this;
    this.#bookmark = bookmark;
    this.options = { given, choices };
    this.choices = new Choices("minesweeper", notices.add, choices);
    this.ledger = new Ledger("minesweeper", notices.add);
    this.savedGames = new SavedGames("minesweeper:game", notices.add);
    this.savedGames.claim(false); // tabs do not share a document
    Object.defineProperty(this.savedGames, "bookmark", {
      get: () => this.#bookmark,
      set: (bookmark) => (this.#bookmark = bookmark),
    });
    this.startup = { phase: "loading", wake() {} };
    this.startup.up = new Promise((resolve) => (this.startup.onUp = resolve));
    this.play = new PlayCtrl(this, {
      ...this,
      given: { board: "", seed: null, ...given },
      resumes: true,
      isBehindAnother: () => this.shown !== null,
      language: () => "en",
      confirm: async (question) => this.questions.push(question) > 0,
      onMove() {},
    });
    this.play.setAway(false);
    tabs.add(this);
  }

  redraw = () => this.draws++;
  report = (error) => (error.words ? this.notices.report(error) : assert.fail(error));
  attempt = (task) => task.catch(this.report);
  offers = () => true;
  show = (start) => (this.shown = start);
  focus() {}
  tellOwnPage() {}
  sound() {}
  clearReport = () => this.notices.dropReport();

  async startPython() {
    this.startup.phase = "up";
    this.startup.onUp();
    return this.settle();
  }

  /** Wait for every move so far, and for what it has left to do in the background. */
  async settle() {
    let sent;
    do {
      await this.play.withGame(async () => null);
      await this.ledger.sync();
      sent = python.sent.length;
      await this.ledger.record("").catch(() => {});
      for (const _ of [1, 2]) await askLater("nothing").catch(() => {});
    } while (python.sent.length > sent);
    return this;
  }

  async close() {
    this.play.setAway(true);
    tabs.delete(this);
    if (this.startup.phase === "up") await this.settle();
  }

  async reload() {
    await this.close();
    return Page.open({ ...this.options, bookmark: this.#bookmark });
  }

  hear() {
    this.ledger.followOtherTabs();
    this.play.catchUp();
    return this.settle();
  }

  get view() {
    return this.play.game.view;
  }

  get rows() {
    return this.play.scene.rows;
  }

  /** The ids of the notices. */
  get told() {
    return this.notices.words.map(({ id }) => id);
  }

  click(x, y) {
    return this.play.onGesture?.("primary", [x, y]);
  }

  flag(x, y) {
    return this.play.onGesture?.("secondary", [x, y]);
  }

  press(command) {
    const { enabled, run } = this.play.commands[command];
    assert.ok(enabled, `${command} is switched off`);
    return run();
  }

  async open(...rows) {
    await this.play.open(await this.play.read(rows.join("\n")));
  }

  /** A fresh Easy game that is under way. Gives its covered cells, the mines apart from the rest. */
  async start() {
    for (await this.click(4, 4); !this.play.game.playing; await this.click(4, 4))
      await this.play.newGame();
    const [, bits] = /,u(\w+)/.exec(this.play.game.transcript.text);
    const mined = BigInt(`0x1${bits}`).toString(2).slice(1);
    const cells = this.rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => (symbol === "#" ? [[x, y]] : [])),
    );
    const isMine = ([x, y]) => mined[y * this.rows[0].length + x] === "1";
    return { mines: cells.filter(isMine), safe: cells.filter((cell) => !isMine(cell)) };
  }

  async reveal(cells) {
    for (const [x, y] of cells) if (this.rows[y][x] === "#") await this.click(x, y);
    return this.settle();
  }

  async loseAtOnce(times) {
    for (let game = 0; game < times; game++) {
      await this.open("*..");
      await this.click(0, 0);
    }
    return this.settle();
  }

  /** The moves of the game in hand, as Python reads them. */
  get moves() {
    return [...this.play.game.transcript.text.matchAll(/"(reveal|flag|chord)",\[(\d+),(\d+)/g)].map(
      ([, action, x, y]) => `${action} ${x},${y}`,
    );
  }

  async played() {
    const { categories } = await this.ledger.ask("history.statistics", { asOf: "2031-12-24" });
    return categories.reduce((sum, { played }) => sum + played, 0);
  }
}

/** The operations that Python has been sent since the last call. */
export const requests = () => python.sent.splice(0).map((text) => JSON.parse(text).op);
