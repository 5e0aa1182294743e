// Stands in for web/python/client.js: the same engine, in a native process.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";

const SERVE = `import sys
from minesweeper.bridge import handle
for line in sys.stdin: print(handle(line), flush=True)`;

const child = spawn(process.env.PYTHON, ["-X", "utf8", "-c", SERVE], {
  stdio: ["pipe", "pipe", "inherit"],
});
const waiting = [];
createInterface({ input: child.stdout }).on("line", (line) => waiting.shift()(JSON.parse(line)));
after(() => child.stdin.end());

export const python = {
  /** Every request so far, as text. */
  sent: [],
  call(request) {
    this.sent.push(JSON.stringify(request));
    child.stdin.write(`${this.sent.at(-1)}\n`);
    return new Promise((resolve) => waiting.push(resolve));
  },
};
