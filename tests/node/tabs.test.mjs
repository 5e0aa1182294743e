// A game has one course and one end, however many tabs have it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, skip } from "./page.mjs";

test("a game that is open in two tabs ends once", async () => {
  const first = await Page.open();
  const { mines } = await first.start();
  const second = await Page.open();
  await second.flag(...mines[0]);
  await second.click(...mines[1]);
  await second.close();
  assert.deepEqual((await first.hear()).rows, second.rows);
  const again = await first.reload();
  assert.deepEqual([again.view.status, await again.played()], ["lost", 1]);
});

test("a reload brings back the tab's own game, whatever another tab did", async () => {
  const first = await Page.open();
  await first.start();
  const second = await Page.open();
  await second.press("newGame");
  await second.start();
  for (const tab of [first, second]) assert.deepEqual((await tab.reload()).rows, tab.rows);
});

test("New game and a reload keep the tab's own game for Undo", async () => {
  await (await Page.open()).start();
  let page = await Page.open();
  await page.play.newGame({ level: "hard" });
  await page.start();
  const { rows } = page;
  await page.press("newGame");
  page = await page.reload();
  assert.equal(page.view.status, "ready");
  await page.press("undo");
  assert.deepEqual(page.rows, rows);
});

test("a game outlives New game in another tab, and its own tab's closing", async () => {
  const first = await Page.open();
  await first.start();
  await (await Page.open()).press("newGame");
  await first.close();
  assert.deepEqual((await Page.open()).rows, first.rows);
});

for (const [fate, laterGames] of [
  ["is still stored", 0],
  ["has been thrown out", 8],
]) {
  test(`a frozen tab cannot revive a lost game that ${fate}`, async () => {
    const frozen = await Page.open();
    const { mines, safe } = await frozen.start();
    const other = await Page.open();
    await other.click(...mines[0]);
    await other.loseAtOnce(laterGames);
    await other.press("newGame");
    await other.start();

    await frozen.click(...safe[0]);
    assert.equal(frozen.view.status, laterGames ? "ready" : "lost");
    assert.equal(await frozen.played(), 1 + laterGames);
    assert.deepEqual((await other.reload()).rows, other.rows);
  });
}

test("a frozen tab cannot fork a game that went on and was thrown out", async () => {
  const frozen = await Page.open();
  const { mines, safe } = await frozen.start();
  const other = await Page.open();
  await other.flag(...mines[0]);
  await other.loseAtOnce(8);
  await frozen.click(...safe[0]);
  assert.deepEqual([frozen.view.status, frozen.told], ["ready", ["guide.ended-elsewhere"]]);
});

test("the odds and a pause follow another tab", async () => {
  const first = await Page.open();
  await first.open("start 0,0", "...*", ".*..");
  await first.click(0, 0);
  await first.press("odds");
  const second = await Page.open();
  await second.click(1, 0);
  assert.equal((await first.hear()).play.scene.odds[2].name, "0%");
  first.press("pause");
  await second.hear();
  skip(90);
  assert.deepEqual([second.play.scene.isPaused, second.play.scene.seconds], [true, 0]);
});

test("two tabs that win at once both count, and the better score stands", async () => {
  const tabs = [];
  for (const seconds of [200, 0]) {
    const page = await Page.open();
    await page.press("newGame");
    tabs.push({ page, ...(await page.start()) });
    skip(seconds);
  }
  await Promise.all(tabs.map(({ page, safe }) => page.reveal(safe)));
  const [slow, fast] = tabs.map(({ page }) => page.view.result.score);
  assert.ok(fast > slow);
  for (const { page } of tabs)
    assert.deepEqual([(await page.hear()).ledger.best, await page.played()], [fast, 2]);
});

test("an option follows another tab, but the level does not", async () => {
  const [one, other] = [await Page.open(), await Page.open()];
  one.choices.choose({ chording: true, level: "hard" });
  other.choices.followOtherTabs();
  assert.deepEqual([other.choices.now.chording, other.choices.now.level], [true, "easy"]);
});
