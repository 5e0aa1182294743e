// Makes the site work offline, and its data last. Only the site's own page calls this: an embedded game never does.

import { SITE_URL } from "#build";
import { DOWNLOADS } from "#downloads";
import { keepSnapshot } from "./python/client.js";
import { downloaded } from "./python/runtime-files.js";

const game = document.querySelector("minesweeper-game");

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

  if (!active) await handOver();
  keepLanguages(await serviceWorker.register(script));
  // The service worker keeps older builds for the pages that still run them.
  active?.postMessage(document.querySelector("[name=minesweeper-build]")?.getAttribute("content"));
}

/** Gives a new service worker its language, and the runtime, which saves a second download. */
async function handOver() {
  const cache = await caches.open(`minesweeper ${SITE_URL} first-visit`);
  await cache.put(`${SITE_URL}language`, new Response(languageToStore()));
  for (const [file, pieces] of downloaded) {
    await cache.put(SITE_URL + DOWNLOADS[file].path, new Response(new Blob(pieces)));
  }
}

/** Before the first move that is the one in use, and afterwards `*`, for all of them. */
function languageToStore() {
  return game?.state.status === "ready" ? document.documentElement.lang : "*";
}

/** @param {ServiceWorkerRegistration} registration */
function keepLanguages(registration) {
  const ask = (language = languageToStore()) =>
    (registration.active ?? registration.waiting ?? registration.installing)?.postMessage({
      language,
    });
  ask();
  new MutationObserver(() => ask()).observe(document.documentElement, {
    attributeFilter: ["lang"],
  });
  game?.addEventListener("minesweeper-start", () => ask("*"), { once: true });
  // A hidden page may be closed with no further event, and its visitor may come back offline.
  document.addEventListener("visibilitychange", () => document.hidden && ask("*"));
}
