import assert from "node:assert/strict";
import { test } from "node:test";
import { deleteDB, openDB } from "idb";
import { importBackup } from "../../web/element/ledger/backup.js";
import { Database } from "../../web/element/storage/database.js";
import { faults, mend, newBrowser } from "./browser.mjs";
import { backupOf, ids, Tab } from "./ledger-tab.mjs";
import { python } from "./python.mjs";

const OUTAGES = {
  blocked: () => Object.assign(faults, { blocked: true }),
  full: () => Object.assign(faults, { full: ["indexedDB"] }),
};
const causeIs = (cause) => (error) => ids(error.words).includes(cause);
const upgrade = async () => (await openDB("minesweeper:ledger", 2)).close();

test("a visitor who only looks has nothing stored", async () => {
  assert.equal(await new Tab().played(), 0);
  assert.deepEqual([Object.keys(localStorage), await indexedDB.databases()], [[], []]);
});

test("tabs that finish games at the same moment all count", async () => {
  await Promise.all([new Tab(), new Tab(), new Tab()].map((tab) => tab.playMany(4)));
  const tab = new Tab();
  assert.deepEqual([await tab.played(), (await tab.history()).length], [12, 12]);
  assert.deepEqual(Object.keys(localStorage), ["minesweeper:summary"]);
});

for (const [cause, fail] of Object.entries(OUTAGES)) {
  test(`games count while the database is ${cause}, and are kept when it recovers`, async () => {
    const tab = await new Tab().playMany(2);
    fail();
    await tab.playMany(8);
    assert.equal(await tab.play(true), true);
    assert.deepEqual(tab.notices, [[cause, "ledger.waits"]]);
    assert.deepEqual([await tab.played(), await new Tab().played()], [11, 11]);
    assert.equal((await new Tab().history()).length, cause === "full" ? 11 : 9);

    mend();
    const games = await new Tab().history();
    assert.deepEqual([games.length, games[0].won, await tab.played()], [11, true, 11]);
  });

  test(`an import is refused whole while the database is ${cause}`, async () => {
    const tab = await new Tab().playMany(1);
    fail();
    await assert.rejects(tab.import(backupOf(5)), causeIs(cause));
    mend();
    assert.deepEqual([await new Tab().played(), new Tab().ledger.best], [1, 0]);
  });
}

test("with both stores full, a result is in memory, and is kept once there is room", async () => {
  const tab = await new Tab().playMany(1);
  faults.full = ["indexedDB", "localStorage"];
  assert.deepEqual([await tab.play(), await tab.played()], [false, 2]);
  assert.deepEqual(tab.notices, [["notice.not-kept"]]);
  mend();
  await tab.ledger.sync();
  assert.equal(await new Tab().played(), 2);
});

test("an import of games and dailies is all kept with localStorage full", async () => {
  faults.full = ["localStorage"];
  const shares = [];
  await new Tab().import(backupOf(2400, { dailies: 1800 }), (share) => shares.push(share));
  const tab = new Tab();
  const [easy, daily] = await tab.statistics();
  assert.deepEqual([easy.played, daily.days.longest, tab.ledger.best], [600, 1800, 321]);
  assert.deepEqual([shares.length > 20, shares], [true, shares.toSorted((a, b) => a - b)]);
});

test("an import that fails at any write changes nothing", async () => {
  for (let writes = 0; ; writes++) {
    newBrowser();
    const tab = await new Tab().playMany(1);
    faults.writesLeft = writes;
    const failure = await tab.import(backupOf(3, { record: "AAAA" })).catch((error) => error);
    mend();
    assert.equal(await new Tab().played(), failure ? 1 : 4);
    if (!failure) return assert.ok(writes > 6);
  }
});

test("a damaged row late in a file, or a file past the limit, changes nothing", async () => {
  const tab = new Tab();
  await assert.rejects(
    tab.import(backupOf(900).replace('"ms":9899', '"ms":-1')),
    causeIs("error.document.field"),
  );
  await assert.rejects(tab.import(backupOf(9).slice(0, -40)), causeIs("error.document.cut-short"));
  const huge = Object.defineProperty(new Blob([backupOf(1)]), "size", { value: 250_000_001 });
  huge.arrayBuffer = () => assert.fail("It must not be read.");
  await assert.rejects(importBackup(tab.ledger, huge), causeIs("error.backup.too-large"));
  assert.deepEqual(await indexedDB.databases(), []);
});

test("a backup opens as people save it", async () => {
  const text = JSON.stringify(JSON.parse(backupOf(2)), null, 2).replaceAll("\n", "\r\n");
  const utf16 = (it) => Buffer.from(it, "utf16le");
  const fenced = `My backup:\n\`\`\`json\n${text}\n\`\`\`\n`;
  for (const file of [`\ufeff${text}`, fenced, utf16(`\ufeff${text}`), utf16(text).swap16()]) {
    newBrowser();
    await new Tab().import(file);
    assert.equal(await new Tab().played(), 2);
  }
});

test("630 wins on the largest board make a backup with all their moves", async () => {
  const record = "A".repeat(55_000);
  await new Tab().import(backupOf(630, { record }));
  const { content, lack } = await new Tab().export();
  newBrowser();
  await new Tab().import(content);
  assert.deepEqual([lack, content.split(record).length - 1], [[], 630]);
  assert.equal(await new Tab().ledger.record("game0"), record);
});

for (const [cause, fail] of Object.entries({ blocked: OUTAGES.blocked, newer: upgrade })) {
  test(`an export and a reset say what they could not do while the database is ${cause}`, async () => {
    const tab = await new Tab().playMany(2);
    await fail();
    await tab.play();
    const { name, content, lack } = await tab.export();
    assert.deepEqual(
      [ids(lack), JSON.parse(content).rows.length],
      [["backup.incomplete", cause], 1],
    );
    assert.match(name, /incomplete/);
    await assert.rejects(tab.ledger.erase(), causeIs(cause));
  });
}

test("an export lacks nothing while the database can only be read", async () => {
  const tab = await new Tab().playMany(2);
  OUTAGES.full();
  const { content, lack } = await (await tab.playMany(1)).export();
  assert.deepEqual([lack, JSON.parse(content).rows.filter((it) => it.record).length], [[], 3]);
});

test("a reset erases everything, and a backup brings it back", async () => {
  const tab = await new Tab().playMany(2);
  await tab.import(backupOf(1));
  const { content } = await tab.export();
  Object.assign(localStorage, { "minesweeper:statistics": "{", "minesweeper:best~1": "{" });
  await tab.ledger.erase();
  assert.deepEqual([await tab.played(), tab.ledger.best, Object.keys(localStorage)], [0, 0, []]);
  await tab.import(content);
  assert.deepEqual([await tab.played(), tab.ledger.best], [3, 321]);
});

test("the summary can be thrown away, damaged, or of another version", async () => {
  await new Tab().playMany(3);
  const head = await (await openDB("minesweeper:ledger")).get("head", "head");
  const stale = { ...head, overview: { ...head.overview, summary: "0-0 {}" } };
  for (const [at, spoil] of [
    (it) => it.clear("head"),
    (it) => it.put("head", stale, "head"),
  ].entries()) {
    localStorage["minesweeper:summary"] = "{";
    await spoil(await openDB("minesweeper:ledger"));
    assert.equal(await new Tab().played(), 3 + at);
    await spoil(await openDB("minesweeper:ledger"));
    assert.equal(await (await new Tab().playMany(1)).played(), 4 + at);
  }
});

test("a damaged result in the outbox is left alone, and holds up no other", async () => {
  const damaged = JSON.stringify({ version: 1, batch: { entries: [{}] } });
  Object.assign(localStorage, { "minesweeper:outbox@1-1": damaged, "minesweeper:outbox@2-1": "{" });
  assert.equal(await (await new Tab().playMany(1)).played(), 1);
  assert.equal(localStorage["minesweeper:outbox@1-1"], damaged);
});

test("the end of a game sends little more after 3,000 games than after 300", async () => {
  const sizes = [];
  for (const games of [300, 3000]) {
    const tab = new Tab();
    await tab.import(backupOf(games));
    python.sent.length = 0;
    await tab.play();
    sizes.push(python.sent.join("").length);
  }
  assert.ok(sizes[1] < 1.2 * sizes[0], String(sizes));
});

test("a connection that comes too late is closed, and holds up no upgrade", async (t) => {
  const holder = await openDB("late", 1, { upgrade: (it) => it.createObjectStore("rows") });
  const upgrading = openDB("late", 2);
  const database = new Database("late", 2);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const reading = database.transact("readonly", async () => "read");
  t.mock.timers.tick(5000);
  await assert.rejects(reading, causeIs("silent"));
  await assert.rejects(database.transact("readonly", assert.fail), causeIs("silent"));
  t.mock.timers.reset();

  holder.close();
  (await upgrading).close();
  assert.equal((await openDB("late", 3, { blocked: assert.fail })).version, 3);
});

test("the player is told if the browser drops the database, and not after a reset", async () => {
  const [first, other] = [await new Tab().playMany(1), new Tab()];
  await first.ledger.erase();
  await other.ledger.sync();
  await first.play();
  await deleteDB("minesweeper:ledger");
  const tab = new Tab();
  assert.deepEqual([await tab.played(), await tab.played(), other.notices], [0, 0, []]);
  assert.deepEqual(tab.notices, [["ledger.dropped"]]);
});
