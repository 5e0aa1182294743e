// Makes the site work offline, and its data last. Only the site's own page calls this: an embedded game never does.

import { SITE_URL } from "#build";
import { DOWNLOADS } from "#downloads";
import { downloaded } from "./python/runtime-files.js";
import { keepSnapshot } from "./python/startup.js";

/** @type {Promise<unknown> | undefined} */
let installing;

/** Any part may be unsupported, blocked or out of space. Then the game plays online. */
export function install() {
  installing ??= Promise.allSettled([installOffline(), keepStorage(), keepSnapshot()]);
  return installing;
}

/** Without this, a browser may drop the player's data to make room. Firefox would ask the player. */
async function keepStorage() {
  const state = await navigator.permissions
    ?.query({ name: "persistent-storage" })
    .catch(() => null);
  if (state?.state === "granted" || !/Firefox/.test(navigator.userAgent))
    await navigator.storage.persist();
}

async function installOffline() {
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
  const cache = await caches.open(`minesweeper ${SITE_URL} first-visit`);
  for (const [file, pieces] of downloaded) {
    await cache.put(SITE_URL + DOWNLOADS[file].path, new Response(new Blob(pieces)));
  }
}
