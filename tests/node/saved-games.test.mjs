import assert from "node:assert/strict";
import { test } from "node:test";
import { SavedGames } from "../../web/element/storage/saved-games.js";
import "./browser.mjs";

function open(t) {
  const games = new SavedGames("minesweeper:game", assert.fail);
  t.after(() => games.claim(false));
  return games;
}

function save(games, id, picture = {}) {
  const state = { clockMs: 0, paused: false, flagMode: false };
  games.save({ id, revision: "1", ...state, picture: { rows: ["#"], ...picture } }, "record\n");
  games.amend(id, { left: true });
  games.tidy();
}

const kept = (games) => games.all().map(({ id }) => id);

test("the latest games are kept, even if the clock is set back", (t) => {
  const before = open(t);
  for (const id of "abcdef") save(before, id);
  before.claim(false);
  t.mock.method(Date, "now", () => 1000);
  const games = open(t);
  games.toResume();
  for (const id of "gh") save(games, id);
  assert.deepEqual(kept(games), [..."hgfedc"]);
});

test("a game stays until the ledger has it", (t) => {
  const games = open(t);
  save(games, "ended", { result: {} });
  save(games, "daily", { level: "daily", status: "playing" });
  for (const id of "abcdef") save(games, id);
  assert.deepEqual(kept(games).slice(6), ["daily", "ended"]);
  games.markFiled("ended", "1");
  games.markFiled("daily", "an earlier revision");
  games.tidy();
  assert.deepEqual(kept(games).slice(6), ["daily"]);
});
