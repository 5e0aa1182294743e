// What the game's own page stores, once Python is up.

import { SITE_URL } from "#build";
import { DOWNLOADS } from "#downloads";
import { keepStorage, registerServiceWorker } from "./offline.js";
import { release } from "./python/bytes.js";
import { keepSnapshot } from "./python/client.js";
import { downloaded } from "./python/runtime-files.js";

const game = document.querySelector("minesweeper-game");

/** @type {Promise<unknown> | undefined} */
let installing;

/** Any part may be unsupported, blocked or out of space. Then the game plays online. */
export function install() {
  installing ??= Promise.allSettled([
    registerServiceWorker(handOver).then(keepLanguages).then(dropDownloads),
    keepStorage(),
    keepSnapshot(),
  ]);
  return installing;
}

/** From then on the service worker has the runtime, so the page need not keep its own copy. */
async function dropDownloads() {
  if (!navigator.serviceWorker.controller)
    await new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
  [...downloaded.values()].flat().forEach(release);
  downloaded.clear();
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
