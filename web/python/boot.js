// What a worker does with each order: install the engine, take a snapshot, or restore one.

import { WHEEL_FILE } from "#pyodide-facts";
import { XzReadableStream } from "#xz";
import { startAfresh, startForSnapshot, startFromSnapshot } from "./pyodide.js";

/**
 * @import { Pyodide } from "#pyodide"
 * @import { Bytes, Piece, RuntimeFile, Snapshot } from "./protocol.js"
 * @typedef {Record<Piece["file"], { readable: ReadableStream<Bytes> }>} Arriving
 */

const WHEEL = `/tmp/${WHEEL_FILE}`;

/** @param {Arriving} files */
export async function install(files) {
  const pyodide = await startAfresh(await unpack(files.wasm), unpack(files.library));
  const micropip = pyodide.pyimport("micropip");
  pyodide.FS.writeFile(WHEEL, await whole(files.engine.readable));
  await micropip.install(`emfs:${WHEEL}`).catch(damaged);
  return openBridge(pyodide);
}

/**
 * @param {Arriving} files
 * @returns {Promise<Snapshot>}
 */
export async function takeSnapshot(files) {
  const wasm = await unpack(files.wasm);
  const memory = await startForSnapshot(wasm, unpack(files.library), async (pyodide) => {
    pyodide.FS.writeFile(WHEEL, await whole(files.engine.readable));
    pyodide.pyimport("preload").load_everything(WHEEL);
  });
  return { wasm, memory };
}

/** @param {Arriving} files each of which comes as one piece */
export async function restore(files) {
  const onlyPiece = async (/** @type {keyof Snapshot} */ part) =>
    (await files[part].readable.getReader().read()).value ?? damaged();
  return openBridge(await startFromSnapshot(await onlyPiece("wasm"), onlyPiece("memory")));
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

/** @param {Arriving[RuntimeFile]} file */
async function unpack({ readable }) {
  // The unpacker is WebAssembly too. If a policy forbids that, say so, and do not blame the file.
  await WebAssembly.compile(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  return whole(new XzReadableStream(readable)).catch(damaged);
}

/** @param {ReadableStream<Bytes>} stream */
async function whole(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @returns {never} */
function damaged() {
  throw new Error("A downloaded file is damaged.", { cause: "damaged" });
}
