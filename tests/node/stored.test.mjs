// What earlier releases stored, what cannot be read, and storage that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faults, mend, sample } from "./browser.mjs";
import { Page, WALL } from "./page.mjs";

const V1 = Object.fromEntries(
  ["game", "best", "statistics", "options"].map((name) => [name, sample(`v1/${name}.json`)]),
);

function store(values) {
  for (const [name, text] of Object.entries(values)) localStorage[`minesweeper:${name}`] = text;
}

const changed = (text, changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const newer = (text) => changed(text, { version: 99 });
const cutShort = (text) => text.slice(0, -20);
const withRecordCutShort = (text) =>
  changed(text, { record: JSON.parse(text).record.slice(0, -9) });

for (const [name, spoil, cause] of [
  ["game", cutShort, "notice.damaged"],
  ["game", withRecordCutShort, "error.document.cut-short"],
  ["best", newer, "notice.newer"],
  ["statistics", cutShort, "error.document.cut-short"],
  ["options", newer, "notice.newer"],
]) {
  test(`${name}, ${spoil.name}: it is left intact, told once, and harms no other`, async () => {
    const spoilt = spoil(V1[name]);
    store({ ...V1, [name]: spoilt });
    let page = await Page.open();
    assert.deepEqual(page.told, [`notice.unreadable.${name}`, cause]);
    assert.equal(page.view.status, name === "game" ? "ready" : "playing");
    assert.equal(page.ledger.best, name === "best" ? 0 : 480);

    await page.play.newGame({ level: "beginner" });
    page = await (await page.loseAtOnce(1)).reload();
    assert.equal(localStorage[`minesweeper:${name}`], spoilt);
    assert.deepEqual([await page.played(), page.told], [name === "statistics" ? 1 : 4, []]);
  });
}

test("unreadable learning is left untouched", async () => {
  store({ learning: "{" });
  const page = await Page.open();
  assert.equal(page.told[0], "notice.unreadable.learning");
  await page.loseAtOnce(1);
  assert.equal(localStorage["minesweeper:learning"], "{");
});

test("a saved game of version 1 is saved again under its id", async () => {
  store({ game: V1.game });
  const page = await (await Page.open()).reload();
  assert.deepEqual(Object.keys(localStorage), ["minesweeper:game@k3v9x0q7m2a"]);
  assert.deepEqual(page.moves, ["flag 0,0", "reveal 4,4", "flag 5,2"]);
  assert.deepEqual([page.play.scene.seconds, page.play.scene.isPaused], [42, true]);
});

test("New game deals the level of the game that was resumed", async () => {
  store({ game: V1.game, options: '{"version": 1, "level": "hard"}' });
  const page = await Page.open();
  await page.press("newGame");
  assert.equal(page.view.level, "easy");
});

test("saved games of version 2 open, and one that is damaged is left intact", async () => {
  const stored = JSON.parse(sample("v2/storage.json"));
  const saved = JSON.parse(Object.entries(stored).find(([key]) => !key.includes("/"))[1]);
  const cut = { ...saved, id: "cut", pages: 0, savedAt: saved.savedAt + 1 };
  const spoilt = { "game@cut": JSON.stringify(cut), "game@new": '{"version": 99}' };
  Object.assign(localStorage, stored);
  store(spoilt);
  const page = await Page.open();
  assert.deepEqual(page.view.rows, saved.picture.rows);
  assert.ok(page.told.includes("notice.newer") && page.told.some((id) => /cut-short/.test(id)));
  assert.deepEqual((await page.reload()).told, []);
  for (const [key, text] of Object.entries(spoilt))
    assert.equal(localStorage[`minesweeper:${key}`], text);
});

test("an end that does not fit in storage leaves no game to revive", async (t) => {
  const page = await Page.open();
  const { mines } = await page.start();
  const storage = Object.getPrototypeOf(localStorage);
  const { setItem } = storage;
  t.mock.method(storage, "setItem", function (key, text) {
    if (key.includes("game@") && text.includes('"lost"'))
      throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  });
  await page.click(...mines[0]);
  const again = await page.reload();
  assert.deepEqual([again.view.status, await again.played()], ["ready", 1]);
});

test("with localStorage full, the game plays, counts, and says that it may not be kept", async () => {
  faults.full = ["localStorage"];
  const page = await (await Page.open()).loseAtOnce(1);
  assert.deepEqual([page.told, await page.played()], [["notice.not-kept"], 1]);
});

test("a game whose tab dies at any write of its end counts once on the next visit", async () => {
  for (let writes = 1, isCutOff = true; isCutOff; writes++) {
    const dying = await Page.open();
    const before = await dying.played();
    await dying.open(...WALL);
    await dying.click(0, 2);
    await dying.settle();
    faults.writesLeft = writes;
    await dying.click(1, 0);
    await dying.close();
    isCutOff = faults.writesLeft < 0;
    mend();
    // The dying tab is only a stand-in, and its last write may yet come through.
    const page = await (await Page.open()).reload();
    // The review is background work, which may still be waiting for the database.
    for (let turn = 0; turn < 100 && page.ledger.overview.unreviewed.length; turn++)
      await page.settle();
    assert.deepEqual([await page.played(), page.ledger.overview.unreviewed], [before + 1, []]);
    await page.close();
  }
});

for (const isPersistent of [false, true]) {
  test(`a backup is ${isPersistent ? "not " : ""}offered where storage is ${isPersistent ? "" : "not "}persistent`, async () => {
    globalThis.navigator = { storage: { persisted: async () => isPersistent } };
    const page = await Page.open();
    const offered = [];
    for (let game = 1; game <= 10; game++)
      if ((await page.loseAtOnce(1)).play.game.offersBackup) offered.push(game);
    assert.deepEqual(offered, isPersistent ? [] : [5, 10]);
  });
}
