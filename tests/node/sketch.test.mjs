import assert from "node:assert/strict";
import { test } from "node:test";
import { gapsIn } from "../../web/element/board/sketch.js";

const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));

test("one thread joins each piece of a group to the nearest other", () => {
  assert.deepEqual(gapsIn(cells("0,0 1,0 1,1")), []);
  assert.deepEqual(gapsIn(cells("0,0 0,1 2,0 3,0")), [cells("0,0 2,0")]);
  assert.deepEqual(gapsIn(cells("0,0 4,0 2,0")), [cells("0,0 2,0"), cells("2,0 4,0")]);
});
