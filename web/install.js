// Makes the site work offline. Only the site's own page calls this: an embedded game never does.

import { DOWNLOADS, SITE_URL } from "#build";
import { python } from "./python/client.js";

export async function installOffline() {
  const { serviceWorker } = navigator;
  const script = `${SITE_URL}service-worker.js`;
  const existing = await serviceWorker.getRegistration(SITE_URL);
  const active = existing?.scope === SITE_URL ? existing.active : null;
  if (active && active.scriptURL !== script) return; // a folder has one, and this is another app's

  if (!active) await handOverRuntime();
  await serviceWorker.register(script);
  // The service worker keeps older builds for the pages that still run them.
  active?.postMessage(document.querySelector("[name=minesweeper-build]")?.getAttribute("content"));
}

/** Saves the service worker a second download, whatever the host says about caching. */
async function handOverRuntime() {
  const { files } = python;
  if (!files) return;
  const cache = await caches.open(`minesweeper ${SITE_URL} first-visit`);
  for (const role of /** @type {const} */ (["wasm", "library", "engine"])) {
    await cache.put(SITE_URL + DOWNLOADS[role].path, new Response(files[role]));
  }
}
