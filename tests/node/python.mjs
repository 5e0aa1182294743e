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
  /** Every request so far, as text, but for the "nothing" with which a test waits its turn. */
  sent: [],
  /** Every request waits for this. */
  gate: Promise.resolve(),
  unanswered: new Set(),
  get isBusy() {
    return this.unanswered.size > 0;
  },
  idle() {
    return Promise.all(this.unanswered);
  },
  call(request) {
    if (request.op !== "nothing") this.sent.push(JSON.stringify(request));
    const answer = this.gate
      .then(() => send(request))
      .finally(() => this.unanswered.delete(answer));
    this.unanswered.add(answer);
    return answer;
  },
};

/** The requests that were too long for a slice. */
export const sentToSpare = [];
export const sparePython = () => ({
  call(request) {
    sentToSpare.push(request.op);
    return send(request);
  },
  stop() {},
});

function send(request) {
  child.stdin.write(`${JSON.stringify(request)}\n`);
  return new Promise((resolve) => waiting.push(resolve));
}
