// The npm package's entry. On a server, or in a test's imitation of a browser, it does nothing.

// Unlike an import, a `require` runs only when it is reached. esbuild resolves it.
if (globalThis.CSS?.supports) require("./minesweeper.js");
