// Bundles web/ with esbuild, into folders under job.out, for the site, its workshop or the package.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const esbuild = createRequire(import.meta.url)(job.esbuild);

// Vite warns of a module above 500 kB. Base64 can be cut at any multiple of four.
const PIECE = /.{1,440000}/gsu;

const common = {
  absWorkingDir: job.web,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome112", "firefox112", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "silent",
  metafile: true,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "dataurl", ".png": "dataurl" },
};

/** Resolves the names that web/build.d.ts declares, each to its source text. */
function namedModules(modules) {
  const setup = (build) => {
    build.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      Object.hasOwn(modules, path) ? { path, namespace: "generated" } : null,
    );
    build.onLoad({ filter: /./, namespace: "generated" }, ({ path }) =>
      Object.hasOwn(modules, path) ? { contents: modules[path], resolveDir: job.web } : null,
    );
  };
  return { name: "named-modules", setup };
}

/** esbuild leaves the values of custom properties as they are written. An empty one needs its space. */
const withoutSpareSpaces = (css) => css.trim().replace(/([:,]) (?=[^;}])/g, "$1");

/** Makes `import styles from "./x.css"` give minified text, for a shadow root to adopt. */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [path], write: false });
      return { contents: withoutSpareSpaces(outputFiles[0].text), loader: "text" };
    });
  },
};

/** For each entry point, its output file and then every file which that imports statically. */
async function bundle(folder, entryPoints, options = {}) {
  const outdir = join(job.out, folder);
  const { metafile } = await esbuild.build({ ...common, entryPoints, outdir, ...options });
  const entries = Object.entries(metafile.outputs).filter(([, output]) =>
    entryPoints.includes(output.entryPoint),
  );
  return Object.fromEntries(
    entries.map(([path, { entryPoint }]) => {
      const files = new Set([path]);
      for (const file of files) {
        for (const imported of metafile.outputs[file].imports) {
          if (imported.kind === "import-statement") files.add(imported.path);
        }
      }
      return [entryPoint, [...files].map((file) => basename(file))];
    }),
  );
}

/** The worker and Pyodide's JavaScript as one script without imports, so that it runs anywhere. */
async function bundleWorker(entry = "python/worker.js", names = {}) {
  const entries = await bundle("worker", [entry], {
    ...names,
    format: "iife",
    banner: { js: '"use strict";' }, // as in a module, which it is not in every browser
    external: ["node:*", "ws"],
    plugins: [namedModules(job.workerModules)],
  });
  return entries[entry][0];
}

function pagePlugins(facts, worker, packaged = "null") {
  const build = `${facts["#build"]}export const WORKER = "${worker}", PACKAGED = ${packaged};`;
  return [namedModules({ ...job.pageModules, ...facts, "#build": build }), cssAsText];
}

async function bundleSite() {
  const worker = await bundleWorker();
  const entries = {
    ...(await bundle("hosted", job.styles)),
    ...(await bundle("hosted", job.scripts, {
      splitting: true,
      plugins: pagePlugins(job.facts, `assets/${worker}`),
    })),
  };
  await bundle("single", [job.singleScript], { plugins: pagePlugins(job.singleFacts, "") });
  writeFileSync(join(job.out, "entries.json"), JSON.stringify(entries));
}

async function bundleWorkshop() {
  const names = { entryNames: "workshop-[name]-[hash]", chunkNames: "workshop-[name]-[hash]" };
  const worker = await bundleWorker("bots/worker.js", names);
  const entries = {
    ...(await bundle("hosted", ["pages/bots.css"], names)),
    ...(await bundle("hosted", ["pages/bots.js"], {
      ...names,
      splitting: true,
      plugins: pagePlugins(job.facts, `assets/${worker}`),
    })),
  };
  writeFileSync(join(job.out, "entries.json"), JSON.stringify(entries));
}

async function bundlePackage() {
  const worker = await bundleWorker();
  const texts = { worker: readFileSync(join(job.out, "worker", worker), "utf8"), ...job.runtime };
  const pieces = {};
  const loaders = Object.entries(texts).map(([role, text]) => {
    const imports = text.match(PIECE).map((piece, number) => {
      pieces[`python-${role}-${number}`] = `export default ${JSON.stringify(piece)};`;
      return `() => import("python-${role}-${number}")`;
    });
    return `${role}: [${imports}]`;
  });
  await bundle("package", ["package.js"], {
    splitting: true,
    entryNames: "index",
    chunkNames: "parts/[name]-[hash]",
    plugins: [namedModules(pieces), ...pagePlugins(job.facts, worker, `{${loaders}}`)],
  });
  // An app's bundler warns of an import whose address it cannot know. Minifying drops comments.
  const index = join(job.out, "package", "index.js");
  const ignored = "import(/* @vite-ignore */ /* webpackIgnore: true */ $1)";
  writeFileSync(index, readFileSync(index, "utf8").replace(/\bimport\(([\w$]+)\)/g, ignored));
}

try {
  await { site: bundleSite, workshop: bundleWorkshop, package: bundlePackage }[job.what]();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await esbuild.stop();
}
