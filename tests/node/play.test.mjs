// One tab's game: what each intention does, and what a reload brings back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORNERS, holdPython, Page, requests, skip, WALL } from "./page.mjs";
import { python } from "./python.mjs";

const covered = (side) => Array(side).fill("#".repeat(side));

test("one intention is one request and one draw, and an ending one request more", async () => {
  const page = await Page.open();
  const { mines } = await page.start();
  await page.press("odds");
  await page.settle();
  requests();
  page.draws = 0;
  await page.click(...mines[0]);
  assert.deepEqual([requests().slice(0, 2), page.draws], [["play.click", "results.file"], 1]);
  do await page.settle();
  while (page.ledger.overview.unreviewed.length);
  assert.deepEqual(new Set(requests()), new Set(["ledger.append", "results.review"]));

  await page.press("newGame");
  const [mine] = (await page.start()).mines;
  assert.deepEqual(requests().slice(0, 2), ["files.new_game", "play.click"]);
  await page.press("odds");
  await page.flag(...mine);
  assert.deepEqual(requests(), ["play.odds", "play.click"]);
});

test("a move sends and writes no more in a long game, and a reload loses none", async (t) => {
  const page = await Page.open();
  await page.open(...CORNERS);
  await page.click(2, 0);
  const setItem = t.mock.method(Object.getPrototypeOf(localStorage), "setItem");
  requests();
  for (let move = 0; move < 1001; move++) await page.flag(0, 0);
  const written = setItem.mock.calls.map((call) => call.arguments[1].length);
  assert.equal(python.sent.length, 1001);
  assert.ok(python.sent.every(({ length }) => length < 500) && Math.max(...written) < 6000);
  assert.ok(written.length < 1010);
  const again = await page.reload();
  assert.deepEqual([again.rows[0], again.moves], ["F1000", page.moves]);
});

test("a pause stops the clock and covers the board, also after a reload", async () => {
  let page = await Page.open();
  await page.start();
  skip(5);
  page.press("pause");
  skip(60);
  page = await page.reload();
  assert.deepEqual([page.rows, page.play.onGesture], [covered(9), null]);
  page.press("pause");
  assert.deepEqual([page.rows[4][4], page.play.scene.seconds], ["0", 5]);
});

test("the clock stands while the board is out of sight", async () => {
  const page = await Page.open();
  await page.start();
  page.play.setAway(true);
  skip(60);
  page.play.setAway(false);
  skip(2);
  assert.equal(page.play.scene.seconds, 2);
});

test("flag mode comes back with its game, and not with a new one", async () => {
  let page = await Page.open();
  const { mines } = await page.start();
  page.press("flagMode");
  page = await page.reload();
  await page.click(...mines[0]);
  assert.deepEqual([page.view.status, page.view.minesLeft], ["playing", 9]);
  await page.press("newGame");
  assert.equal(page.play.commands.flagMode.on, false);
});

test("Undo brings back the game that a new one replaced, unhelped", async () => {
  let page = await Page.open();
  const { safe } = await page.start();
  const { rows } = page;
  for (const stray of [
    () => Promise.all([page.press("newGame"), page.press("newGame")]),
    () => page.play.newGame({ level: "hard" }),
    async () => (page = await page.press("newGame").then(() => page.reload())),
  ]) {
    await stray();
    assert.equal(page.view.status, "ready");
    await Promise.all([page.press("undo"), page.press("undo")]);
    assert.deepEqual(page.rows, rows);
  }
  await page.reveal(safe);
  assert.equal(page.ledger.best, page.view.result.score);
  await page.press("newGame");
  assert.equal(page.play.canBringBack, false);
});

test("an undone loss stays a loss, and a mark of help, through a reload", async () => {
  let page = await Page.open();
  const { mines, safe } = await page.start();
  await page.click(...mines[0]);
  await page.press("undo");
  page = await (await page.reload()).reveal(safe);
  const [{ played, won }] = (await page.ledger.ask("history.statistics", { asOf: "2031-12-24" }))
    .categories;
  assert.deepEqual([page.view.status, page.ledger.best, played, won], ["won", 0, 1, 0]);
});

test("the odds follow the game, and do not carry into the next", async () => {
  const page = await Page.open();
  const names = () => page.play.scene.odds?.flatMap((it) => it?.name ?? []);
  await page.open("start 0,0", "...*", ".*..");
  await page.click(0, 0);
  await page.press("odds");
  assert.deepEqual(names().slice(0, 2), ["33%", "25%"]);
  await page.click(1, 0);
  assert.equal(names()[0], "0%");
  await page.press("newGame");
  await page.start();
  assert.deepEqual([names(), page.view.helped], [undefined, false]);
});

test("of many clicks while Python loads, only the first reveals", async () => {
  const page = new Page();
  for (const cell of [
    [4, 4],
    [0, 0],
    [8, 8],
  ])
    page.click(...cell);
  assert.deepEqual(page.play.scene.highlights, [{ cell: [4, 4], role: "waiting" }]);
  assert.deepEqual((await page.startPython()).moves, ["reveal 4,4"]);
});

test("clicks made before another level is chosen are dropped, and later ones kept", async () => {
  const page = new Page();
  page.click(4, 4);
  page.play.newGame({ level: "medium" });
  page.flag(11, 11);
  await page.startPython();
  assert.deepEqual([page.moves, page.rows.length], [["flag 11,11"], 12]);
});

test("No guessing spares a saved game while Python starts", async () => {
  const before = await Page.open();
  await before.start();
  await before.close();
  const page = new Page();
  page.play.chooseNoGuess(true);
  await page.startPython();
  assert.deepEqual([page.rows, page.told], [before.rows, ["notice.next-game"]]);
});

test("a reveal made while an answer is overdue is not played blind", async () => {
  const page = await Page.open();
  await page.open(...Array(4).fill(".*.*."));
  for (const [cell, seconds] of [
    [[0, 0], 0.3],
    [[2, 0], 1.1],
  ]) {
    const release = holdPython();
    page.click(...cell);
    skip(seconds);
    page.click(1, 1);
    release();
    await page.settle();
  }
  assert.deepEqual(page.moves, ["reveal 0,0", "reveal 2,0"]);
});

test("a level that is chosen while a move is on its way is dealt", async () => {
  const page = await Page.open();
  await Promise.all([page.click(4, 4), page.play.newGame({ level: "hard" })]);
  assert.deepEqual(page.rows, covered(16));
});

test("a custom board that is called off changes nothing", async () => {
  const page = new Page();
  const closing = new AbortController();
  const dealing = page.play.tryNewGame({ level: "custom", columns: "30" }, closing.signal);
  closing.abort();
  await Promise.all([assert.rejects(dealing), page.startPython()]);
  assert.deepEqual([page.rows, page.choices.now.columns], [covered(9), "20"]);
});

test("a bad seed has the same stand-in after a reload", async () => {
  let page = await Page.open({ given: { seed: "monday" } });
  await page.start();
  page = await page.reload();
  await page.press("newGame");
  assert.deepEqual([page.rows, page.told], [covered(9), ["error.settings.seed"]]);
});

test("clicks on finished numbers are answered with a tip, once", async () => {
  for (const tip of ["clear-around", null]) {
    const page = await Page.open();
    await page.open(...WALL);
    await page.click(0, 2);
    await page.flag(1, 0);
    for (let click = 0; click < 3; click++) {
      assert.equal(page.play.game.tip, null);
      await page.click(0, 1);
    }
    assert.equal(page.play.game.tip, tip);
  }
});

test("a clock that is set back loses neither the game for Undo nor the new one", async (t) => {
  const page = await (await Page.open()).loseAtOnce(7);
  t.mock.method(Date, "now", () => 1000);
  await page.press("newGame");
  const { safe } = await page.start();
  await page.press("newGame");
  await page.press("undo");
  await page.reveal(safe);
  const found = await page.ledger.ask("history.find", { level: null, shown: "all" });
  const { rows } = await page.ledger.latest(found, 1);
  assert.deepEqual([found.games, JSON.parse(rows[0]).ending], [8, "won"]);
});

test("a daily's try goes on after many other games", async () => {
  const page = await Page.open();
  const day = new Date().toISOString().slice(0, 10);
  await page.play.offerDaily(day);
  await page.click(...page.view.start);
  const { id } = page.play.game;
  await page.loseAtOnce(9);
  assert.deepEqual([page.questions, page.savedGames.read(id)], [["leave-daily"], null]);
  await page.open(`#daily=1.${day}`);
  assert.deepEqual([page.play.game.id, page.view.status], [id, "playing"]);
});

for (const [board, start] of [
  ["daily", undefined],
  ["#daily=1.2031-02-28", undefined],
  ["9x9:3,4,md71cd03475087970c6ea8", [3, 4]],
  ["5x4:u80022", null],
]) {
  test(`the preview of board="${board}" is Python's board, so a click on it is kept`, async () => {
    const page = new Page({ given: { board } });
    const preview = page.view;
    if (start !== undefined) assert.deepEqual(preview.start, start);
    page.click(...(preview.start ?? [2, 0]));
    await page.startPython();
    assert.deepEqual(page.moves, [`reveal ${preview.start ?? [2, 0]}`]);
    assert.equal(page.view.status, "playing");
  });
}

test("No guessing does not close a lesson", async () => {
  const page = await Page.open();
  page.show({ mode: "learn" });
  await page.play.chooseNoGuess(true);
  assert.deepEqual([page.shown.mode, page.told], ["learn", ["notice.next-game"]]);
});

test("a new game clears the notices, and a custom board that is refused does not", async () => {
  const page = await Page.open();
  await page.start();
  page.play.chooseNoGuess(true);
  const { signal } = new AbortController();
  await assert.rejects(page.play.tryNewGame({ level: "custom", columns: "1" }, signal));
  assert.deepEqual(page.told, ["notice.next-game"]);
  await page.press("newGame");
  assert.deepEqual(page.told, []);
});

test("with hold to reveal, the flag button stays on through New game and a reload", async () => {
  const page = await Page.open();
  page.choices.choose({ holdReveals: true });
  page.press("flagMode");
  await page.press("newGame");
  assert.equal((await page.reload()).play.commands.flagMode.on, true);
});

test("the game before can be brought back after a flag, until a reveal", async () => {
  const page = await Page.open();
  await page.start();
  const { rows } = page;
  await page.press("newGame");
  await page.flag(0, 0);
  const again = await page.reload();
  await again.press("undo");
  assert.deepEqual(again.rows, rows);
  await again.press("newGame");
  await again.click(4, 4);
  assert.equal(again.play.canBringBack, false);
});

test("New game after a custom game was brought back is custom", async () => {
  const page = await Page.open();
  await page.play.newGame({ level: "custom", columns: "20", rows: "20", mines: "150" });
  await page.click(4, 4);
  await page.play.newGame({ level: "easy" });
  await page.press("undo");
  await page.press("newGame");
  assert.deepEqual([page.view.level, page.rows], ["custom", covered(20)]);
});

test("the clock waits while Python is starting again", async (t) => {
  const page = await Page.open();
  const [mine] = (await page.start()).mines;
  await page.settle();
  const release = holdPython();
  const stopped = t.mock.method(page.play.game.clock, "stopAt").mock;
  const flagged = page.flag(...mine);
  while (!stopped.callCount()) await new Promise((resolve) => setTimeout(resolve, 20));
  skip(30);
  release();
  await flagged;
  skip(2);
  assert.equal(page.play.scene.seconds, 2);
});

test("a saved game that needs no guess is never said to need one", async () => {
  const page = await Page.open({ choices: { noGuess: true } });
  await page.start();
  await page.close();
  const again = new Page({ choices: { noGuess: true } });
  assert.equal(again.view.guidance, null);
  await again.startPython();
  assert.deepEqual(again.view.guidance, page.view.guidance);
});
