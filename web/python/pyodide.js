// Every use of a private name of Pyodide is in this file. They hold only for the version that the
// build pins, so check each of them when that changes.

import "./quirks.js";
import { loadPyodide } from "#pyodide";
import { LOCK_INFO } from "#pyodide-facts";
import createPyodideModule from "#pyodide-module";
import { pack, unpackInto } from "./sparse.js";

/** @import { Bytes } from "./protocol.js" */

/**
 * @param {Bytes} wasm
 * @param {Promise<Bytes>} library
 */
export const startAfresh = (wasm, library) => load(wasm, library, {});

/**
 * @param {Bytes} wasm
 * @param {Promise<Bytes>} library
 * @param {(pyodide: import("#pyodide").Pyodide) => Promise<void>} prepare
 * @param {object} options of `loadPyodide`
 * @returns {Promise<Bytes>} Python's memory once it is prepared, which has none of its files
 */
export async function startForSnapshot(wasm, library, prepare, options = {}) {
  const pyodide = await load(wasm, library, { ...options, _makeSnapshot: true });
  await prepare(pyodide);
  const [head, heap] = split(pyodide.makeMemorySnapshot());
  return pack(heap, head);
}

/**
 * Pyodide would wait for the whole snapshot first, and then copy it. So it is given an empty one,
 * and the memory is filled here, as late as can be.
 *
 * @param {Bytes} wasm
 * @param {Promise<Bytes>} memory
 * @param {Bytes} library needed only if more is to be imported
 * @param {object} options those that the snapshot was taken with
 */
export function startFromSnapshot(wasm, memory, library = new Uint8Array(), options = {}) {
  return load(wasm, Promise.resolve(library), {
    ...options,
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await createPyodideModule(settings);
      const [head, packed] = split(await memory);
      unpackInto(packed, (size) => {
        module.growMemory(size);
        return module.HEAPU8;
      });
      module.API.restoreSnapshot = module.API.restoreSnapshot.bind(null, head);
      return module;
    },
  });
}

/** A snapshot's head is about its JavaScript objects, and says how long it is. @param {Bytes} bytes */
function split(bytes) {
  const [, headLength] = new Uint32Array(bytes.buffer, 0, 2);
  return [bytes.subarray(0, headLength), bytes.subarray(headLength)];
}

/**
 * Pyodide has no option to take its files as bytes, and never settles if its WebAssembly fails to
 * load. So while it starts, the two functions that it loads with are replaced in this worker.
 *
 * @param {Bytes} wasm
 * @param {Promise<Bytes>} library
 * @param {object} options
 * @returns {ReturnType<typeof loadPyodide>}
 */
function load(wasm, library, options) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = "memory:/library.zip";
  return new Promise((resolve, reject) => {
    /** @type {<T>(step: Promise<T>) => Promise<T>} Pyodide would log a failure and go on. */
    const orGiveUp = (step) => new Promise((goOn) => step.then(goOn, reject));
    const compiling = orGiveUp(WebAssembly.compile(wasm));
    self.fetch = async (url) =>
      new Response(String(url) === stdLibURL ? await orGiveUp(library) : null);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiling;
      return { module, instance: await orGiveUp(WebAssembly.instantiate(module, imports)) };
    };
    loadPyodide({
      createPyodideModule,
      indexURL: "memory:/",
      stdLibURL,
      lockFileContents: { info: LOCK_INFO, packages: {} },
      ...options,
    }).then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
