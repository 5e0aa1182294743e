// What each release stored opens whole. `tests/run --stress upgrade` plays the releases themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Archives } from "../../web/element/ledger/archives.js";
import { faults, mend, newBrowser, putBack, sample } from "./browser.mjs";
import { ids, Tab } from "./ledger-tab.mjs";

const NOTHING_ELSE = { history: [], months: [], lessons: 0, puzzles: 0 };
/** As each release showed it. */
const SHOWN = {
  v1: { best: 500, totals: ["easy/plain 1 of 2"], ...NOTHING_ELSE },
  v2: {
    best: 500,
    totals: ["easy/plain 1 of 2", "custom/known 0 of 1", "daily/known 1 of 1"],
    history: ["custom mistake, undone", "daily won", "easy mistake", "easy best"],
    months: ["2026-12"],
    lessons: 1,
    puzzles: 4,
  },
};

async function shown(tab = new Tab()) {
  const [statistics, games] = [await tab.statistics(), await tab.history()];
  for (const { id } of games) assert.ok(await tab.ledger.record(id), `the moves of ${id}`);
  const syllabus = await tab.ledger.ask("history.syllabus", { nowMs: 0 });
  return {
    best: tab.ledger.best,
    totals: statistics.map((it) => `${it.level}/${it.style} ${it.won} of ${it.played}`),
    history: games.map(
      (it) =>
        `${it.level} ${it.loss ?? (it.isBest ? "best" : "won")}${it.wonAfterUndo ? ", undone" : ""}`,
    ),
    months: Object.keys(tab.ledger.overview.months),
    lessons: syllabus.path.filter(({ lesson, isDone }) => lesson && isDone).length,
    puzzles: syllabus.waiting,
  };
}

async function oldStores() {
  const names = [
    ...Object.keys(localStorage),
    ...(await indexedDB.databases()).map((it) => it.name),
  ];
  return names.filter((name) => /statistics|learning|dailies|history/.test(name));
}

for (const [release, expected] of Object.entries(SHOWN)) {
  test(`the storage of ${release} opens whole, wherever the upgrade is cut off`, async () => {
    let writes = 0;
    for (let isCutOff = true; isCutOff; writes++) {
      newBrowser();
      await putBack(`${release}/browser.json`);
      faults.writesLeft = writes;
      await Promise.allSettled([new Tab().ledger.sync()]);
      isCutOff = faults.writesLeft < 0;
      mend();
      assert.deepEqual(await shown(), expected, `after ${writes} writes`);
      assert.deepEqual(await oldStores(), []);
    }
    assert.ok(writes > 4);
  });

  test(`the storage of ${release} is shown, exported and kept while the database is full`, async () => {
    await putBack(`${release}/browser.json`);
    const before = await oldStores();
    faults.full = ["indexedDB"];
    assert.deepEqual([await shown(), await oldStores()], [expected, before]);
    const { content, lack } = await new Tab().export();
    newBrowser();
    await new Tab().import(content);
    assert.deepEqual([await shown(), lack], [expected, []]);
  });
}

test("two tabs that upgrade at once count nothing twice", async () => {
  await putBack("v2/browser.json");
  assert.deepEqual(await Promise.all([shown(), shown()]), [SHOWN.v2, SHOWN.v2]);
});

test("old stores stay if the new one does not give back what was written", async (t) => {
  await putBack("v2/browser.json");
  const before = await oldStores();
  const { put } = IDBObjectStore.prototype;
  t.mock.method(IDBObjectStore.prototype, "put", function (value, key) {
    return put.call(this, value.packed ? { packed: "lost" } : value, key);
  });
  await new Tab().ledger.sync();
  assert.deepEqual(await oldStores(), before);
});

test("what was played while a value was unreadable counts, and that value is left alone", async () => {
  Object.assign(localStorage, {
    "minesweeper:statistics": "{",
    "minesweeper:statistics~1": sample("v2/statistics.json"),
    "minesweeper:best": sample("v1/best.json"),
    "minesweeper:best~1": '{"version":1,"best":777}',
  });
  const [first, second] = [new Tab(), new Tab()];
  assert.deepEqual([await first.played(), await second.played(), second.ledger.best], [4, 4, 777]);
  assert.deepEqual(first.notices, [["notice.unreadable.statistics", "error.document.cut-short"]]);
  assert.deepEqual([second.notices, await oldStores()], [[], ["minesweeper:statistics"]]);
});

test("a game of the old history that cannot be read stays there, and holds up no other", async () => {
  await putBack("v2/browser.json");
  const history = await openDB("minesweeper:history");
  await history.put("entries", { id: "later", version: 2 });
  const tab = new Tab();
  assert.deepEqual([await shown(tab), await history.getAllKeys("entries")], [SHOWN.v2, ["later"]]);
  assert.deepEqual(tab.notices, [["notice.unreadable.history", "error.document.newer"]]);
});

test("an export says so if the old history cannot be opened", async () => {
  await putBack("v2/browser.json");
  (await openDB("minesweeper:history", 2)).close();
  const tab = new Tab();
  assert.deepEqual(ids((await tab.export()).lack), ["backup.incomplete", "newer"]);
  assert.equal(await tab.played(), 4);
});

test("the samples of the ledger and of its backup open", async () => {
  await putBack("v3/browser.json");
  const [custom, ...others] = SHOWN.v2.history;
  const totals = SHOWN.v2.totals.with(1, "custom/known 1 of 3");
  const expected = {
    ...SHOWN.v2,
    totals,
    history: ["custom won", "custom luck", custom, ...others],
  };
  assert.deepEqual(await shown(), expected);
  newBrowser();
  await new Tab().import(sample("v3/backup.json"));
  assert.deepEqual(await shown(), expected);
});

test("the sample of the list of archives opens", () => {
  localStorage.setItem("minesweeper:archives", sample("v3/archives.json"));
  assert.deepEqual(new Archives("minesweeper", assert.fail).players, ["Ada", "Жук"]);
});
