// What a worker does with each order: install the engine, take a snapshot, or restore one.

import { WHEEL_FILE } from "#pyodide-facts";
import { damaged, files, unpack } from "./arriving-files.js";
import { release } from "./bytes.js";
import { startAfresh, startForSnapshot, startFromSnapshot } from "./pyodide.js";

/**
 * @import { Pyodide } from "#pyodide"
 * @import { Snapshot } from "./protocol.js"
 */

const WHEEL = `/tmp/${WHEEL_FILE}`;

export async function install() {
  const [wasm, library] = [await unpack(files.wasm), unpack(files.library)];
  const pyodide = await startAfresh(wasm, library);
  [wasm, await library].forEach(release);
  const micropip = pyodide.pyimport("micropip");
  await writeWheel(pyodide);
  await micropip.install(`emfs:${WHEEL}`);
  pyodide.FS.unlink(WHEEL);
  return openBridge(pyodide);
}

/** @returns {Promise<Snapshot>} */
export async function takeSnapshot() {
  const wasm = await unpack(files.wasm);
  const memory = await startForSnapshot(wasm, unpack(files.library), async (pyodide) => {
    await writeWheel(pyodide);
    pyodide.pyimport("preload").load_everything(WHEEL);
  });
  return { wasm, memory };
}

/** Each part of a snapshot comes as one piece. */
export async function restore() {
  const onlyPiece = async (/** @type {keyof Snapshot} */ part) =>
    (await files[part].readable.getReader().read()).value ?? damaged();
  const [wasm, memory] = [await onlyPiece("wasm"), onlyPiece("memory")];
  const pyodide = await startFromSnapshot(wasm, memory);
  [wasm, await memory].forEach(release);
  return openBridge(pyodide);
}

/** @param {Pyodide} pyodide */
async function writeWheel(pyodide) {
  const wheel = await unpack(files.engine);
  pyodide.FS.writeFile(WHEEL, wheel);
  release(wheel);
}

/** @param {Pyodide} pyodide */
function openBridge(pyodide) {
  const { handle } = pyodide.pyimport("minesweeper.bridge");
  // sitecustomize.py turned the collector off. Freezing spares it from ever scanning the modules.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handle;
}
