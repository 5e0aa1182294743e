import assert from "node:assert/strict";
import { test } from "node:test";
import { askLater } from "../../web/element/bridge/jobs.js";
import { Review } from "../../web/element/bridge/review.js";
import { holdPython, Page, requests } from "./page.mjs";
import { python, sentToSpare } from "./python.mjs";

test("a move goes before every slice that has not been sent", async () => {
  const page = await Page.open();
  const { mines } = await page.start();
  requests();
  const release = holdPython();
  const slices = [1, 2, 3].map(() => askLater("ledger.fold", { summary: null, rows: [] }));
  while (!python.isBusy) await new Promise(setImmediate);
  const move = page.click(...mines[0]);
  release();
  await Promise.all([...slices, move]);
  assert.deepEqual(requests().slice(0, 3), ["ledger.fold", "play.click", "results.file"]);
});

/** A lost game in which each number overlaps many others. */
async function tangle() {
  const page = await Page.open();
  await page.open(
    ...Array.from({ length: 9 }, (_, y) => (y % 2 ? `${"*.".repeat(4)}*` : ".".repeat(9))),
  );
  for (let y = 1; y < 9; y += 2) for (let x = 1; x < 9; x += 2) await page.click(x, y);
  await page.click(0, 1);
  return page.settle();
}

test("what is too long for a slice is done by a second Python", async () => {
  const page = await tangle();
  const review = new Review(page.play.game.transcript);
  await review.run(
    () => true,
    () => {},
  );
  assert.equal(review.marks.length, 17);
  assert.ok(sentToSpare.includes("replay.review"));
});

test("a review that nobody looks at any more is not asked for", async () => {
  const review = new Review((await tangle()).play.game.transcript);
  requests();
  await review.run(
    () => !review.marks.length,
    () => {},
  );
  assert.deepEqual([requests(), review.luck], [["replay.review"], null]);
});
