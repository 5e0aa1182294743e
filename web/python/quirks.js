// Runs ahead of Pyodide, which looks at its surroundings as it is imported.

// Before Firefox 114, and on another origin, this is a classic worker. Pyodide refuses those, by
// this name, because it could not import its files there; but they are all in this one script.
Object.defineProperty(self, "importScripts", { value: undefined });

// Pyodide avoids a crash of iOS 18, and knows an iPad that calls itself a Mac by its touch points.
// A worker is not told those, so every Safari takes the safe path.
if (navigator.platform === "MacIntel" && !/Chrome|Firefox/.test(navigator.userAgent)) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
}
