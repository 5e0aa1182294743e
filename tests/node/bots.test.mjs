// The workshop's two readers of a stranger's data, on spoilt input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readLink } from "../../web/bots/link.js";
import { readReport } from "../../web/bots/reports.js";

const ODD = [null, -1, 0.5, 1e99, "<b>", "constructor", [], [[]], {}, { toString: 1 }, true];
const linkTo = (text) => `#bot=1.${deflateSync(text).toString("base64url")}.py`;

/** Each copy of `value` in which one part is replaced. */
function* spoilt(value) {
  yield* ODD;
  if (typeof value !== "object" || !value) return;
  for (const key of Object.keys(value))
    for (const part of spoilt(value[key]))
      yield Object.assign(structuredClone(value), { [key]: part });
}

test("a link that is cut or changed anywhere is damaged, or else the same bot", async () => {
  const shared = { source: "print('é')", level: "easy" };
  const link = linkTo(JSON.stringify(shared));
  assert.deepEqual(await readLink(link), shared);
  for (let at = "#bot=1.".length; at < link.length; at++) {
    for (const other of [link.slice(0, at), `${link.slice(0, at)}A${link.slice(at + 1)}`]) {
      const read = await readLink(other);
      if (read !== "damaged") assert.deepEqual(read, shared);
    }
  }
  for (const other of spoilt(shared)) {
    const read = await readLink(linkTo(JSON.stringify(other)));
    assert.ok(read === "damaged" || (typeof read.source === "string" && read.level === "easy"));
  }
});

test("no part of a report that is let through has another type than it should", () => {
  const losses = { raised: 0, stalled: 0, mistake: 1, needless: 0, forced: 0, unjudged: 0 };
  const worst = [{ seed: 1, kind: "mistake", link: "#replay=1.AAAA" }];
  const bot = { games: 2, wins: 1, rate: 0.5, interval: [0.1, 0.9], losses, worst };
  const assertAlike = (found, usual) => {
    assert.deepEqual([typeof found, Array.isArray(found)], [typeof usual, Array.isArray(usual)]);
    if (typeof usual !== "object") return;
    for (const key of Object.keys(Array.isArray(usual) ? found : usual))
      assertAlike(found[key], usual[key]);
  };
  for (const report of [
    { kind: "tally", bot, hints: 1 },
    { kind: "board", rows: ["#1"], moves: [["flag", 0, 0]] },
    { kind: "print", text: "a" },
    { kind: "ended", finish: worst[0] },
  ]) {
    assert.deepEqual(readReport(JSON.stringify(report)), report);
    for (const other of spoilt(report)) {
      const read = readReport(JSON.stringify(other));
      if (read) assertAlike(read, report);
    }
  }
});
