// Loads the modules that stand apart from the script: languages, and the npm package's runtime.

import { importAddress } from "#build";
import { STALLED, within } from "./watchdog.js";

const failed = new WeakSet();

/**
 * A browser may remember an import that failed or stalled, so each new try has a new address.
 * Only the app's bundler knows that address, which is therefore read from what it wrote.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {number} seconds
 */
export async function importPiece(load, seconds) {
  const address = failed.has(load) && /import\(\s*["'`]([^"'`]+)/.exec(String(load))?.[1];
  /** @type {Promise<Module>} */
  const loading = address
    ? importAddress(`${address}${address.includes("?") ? "&" : "?"}try=${Date.now()}`)
    : load();
  const loaded = await within(seconds, loading).catch((error) => error);
  if (loaded && !(loaded instanceof Error)) return /** @type {Module} */ (loaded);
  failed.add(load);
  throw new Error(loaded?.message ?? STALLED, { cause: "offline" });
}
