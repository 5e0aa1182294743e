// Runs precompile.py in stock Pyodide, with the build's staging folder mounted at /stage.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { loadPyodide } = await import(pathToFileURL(`${job.pyodide}/pyodide.mjs`).href);

try {
  // A fixed hash seed makes the bytecode, and so the site's file names, the same on every build.
  // A traceback needs no columns, since there is no source to point into.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: `${job.pyodide}/`, env });
  pyodide.mountNodeFS("/stage", job.stage);
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
  await pyodide.globals.get("main")(job.micropip, job.engine);
} catch (error) {
  // Left uncaught, the error would be printed beneath a megabyte-long line of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
