// Starts Pyodide from bytes already in hand, and installs the engine with micropip.

import "./quirks.js";
import { gunzipSync } from "#fflate";
import { loadPyodide } from "#pyodide";
import { LOCK_INFO, WHEEL_FILE } from "#pyodide-facts";
import createPyodideModule from "#pyodide-module";

/** @import { Bytes, RuntimeFiles } from "./protocol.js" */

/** The build puts these ahead of the gzip, so that no host takes it for an encoding. */
const DISGUISE_BYTES = 4;

/**
 * @param {RuntimeFiles} files
 * @returns {Promise<(request: string) => string>} the engine's `bridge.handle`
 */
export async function boot(files) {
  const [wasm, library] = await Promise.all([
    gunzip(files.wasm).then((bytes) => WebAssembly.compile(bytes)),
    gunzip(files.library),
  ]);
  const pyodide = await loadFromMemory(wasm, library);

  pyodide.FS.writeFile(`/tmp/${WHEEL_FILE}`, files.engine);
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${WHEEL_FILE}`).catch(damaged);
  const { handle } = pyodide.pyimport("minesweeper.bridge");

  // sitecustomize.py turned the collector off. Freezing spares it from ever scanning the modules.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handle;
}

/** @param {Bytes} file */
async function gunzip(file) {
  const bytes = file.subarray(DISGUISE_BYTES);
  try {
    // Firefox 112 has only the slower way.
    if (typeof DecompressionStream === "undefined") return gunzipSync(bytes).buffer;
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return await new Response(stream).arrayBuffer();
  } catch {
    return damaged();
  }
}

/** @returns {never} */
function damaged() {
  throw new Error("A downloaded file is damaged.", { cause: "damaged" });
}

/**
 * Pyodide has no option to take its files as bytes, and never settles if its WebAssembly fails to
 * load. So while it starts, the two functions that it loads with are replaced in this worker.
 *
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @returns {ReturnType<typeof loadPyodide>}
 */
function loadFromMemory(module, library) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = "memory:/library.zip";
  return new Promise((resolve, reject) => {
    self.fetch = async (url) => new Response(String(url) === stdLibURL ? library : null);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    loadPyodide({
      createPyodideModule,
      indexURL: "memory:/",
      stdLibURL,
      lockFileContents: { info: LOCK_INFO, packages: {} },
    }).then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
