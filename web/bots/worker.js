// A sandbox's worker. Once it has made sure that it is shut in, it either starts Python and gives
// back a snapshot, or restores that snapshot and runs one bot.

import { files, receive, unpack, whole } from "../python/arriving-files.js";
import { startForSnapshot, startFromSnapshot } from "../python/pyodide.js";

/** @typedef {Record<"wasm" | "memory" | "library" | "engine", import("../python/protocol.js").Bytes>} Snapshot */

const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const ENGINE = "/engine.zip";

/** To the page. It comes with the first message. @type {MessagePort} */
let port;

// A bot's `import js` then finds nothing. That is tidiness, and no part of the guard.
const OPTIONS = {
  jsglobals: {},
  stdin: () => null,
  env: { PYTHONPATH: ENGINE, PYTHONHASHSEED: "0" },
};

/** @param {any} error */
function giveUp(error) {
  const cause = error?.cause === "damaged" ? "damaged" : undefined;
  port.postMessage({ kind: "fatal", text: String(error?.message ?? error), cause });
}

/** A browser that ignored the frame's sandbox or its policy would allow one of these. */
async function isSandboxed() {
  const probes = [async () => indexedDB.open("probe"), async () => new Function("")];
  const outcomes = await Promise.allSettled(probes.map((probe) => probe()));
  return self.origin === "null" && outcomes.every(({ status }) => status === "rejected");
}

/** Python then raises MemoryError, where the browser might have ended the whole tab. */
function limitMemory() {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function takeSnapshot() {
  const wasm = await unpack(files.wasm);
  const [library, engine] = [unpack(files.library), whole(files.engine.readable)];
  /** @param {import("#pyodide").Pyodide} pyodide */
  const prepare = async ({ FS, runPython }) => {
    FS.writeFile(ENGINE, await engine);
    runPython("import sys; sys.path_importer_cache.clear(); import minesweeper.bots.workshop");
  };
  const memory = await startForSnapshot(wasm, library, prepare, OPTIONS);
  port.postMessage({
    kind: "snapshot",
    wasm,
    memory,
    library: await library,
    engine: await engine,
  });
}

/** @param {Snapshot} snapshot */
async function restore({ wasm, memory, library, engine }) {
  limitMemory();
  const pyodide = await startFromSnapshot(wasm, Promise.resolve(memory), library, OPTIONS);
  pyodide.FS.writeFile(ENGINE, engine);
  const { run } = pyodide.pyimport("minesweeper.bots.workshop");
  const runJob = async (/** @type {string} */ job) =>
    run(job, (report) => port.postMessage(report));
  port.onmessage = ({ data }) => runJob(data).catch(giveUp);
  port.postMessage({ kind: "ready" });
}

async function start() {
  if (!(await isSandboxed())) throw new Error("This browser does not shut the worker in.");
  port.onmessage = ({ data }) =>
    data.kind === "piece" ? receive(data) : restore(data).catch(giveUp);
  port.postMessage({ kind: "guarded" });
  await takeSnapshot(); // which waits for good if no files come
}

self.onmessage = ({ ports }) => {
  [port] = ports;
  start().catch(giveUp);
};
