// Makes the site work offline, and its data last.
// Only the site's own pages call this: an embedded game never does.

import { SITE_URL } from "#build";

/**
 * @param {() => Promise<void>} [beforeFirst] runs if the site has no service worker yet
 * @returns {Promise<ServiceWorkerRegistration>}
 */
export async function registerServiceWorker(beforeFirst) {
  const { serviceWorker } = navigator;
  const script = `${SITE_URL}service-worker.js`;
  const existing = await serviceWorker.getRegistration(SITE_URL);
  const active = existing?.scope === SITE_URL ? existing.active : null;
  if (active && active.scriptURL !== script) throw new Error("The folder has another app's.");

  if (!active) await beforeFirst?.();
  // The service worker keeps older builds for the pages that still run them.
  active?.postMessage(document.querySelector("[name=minesweeper-build]")?.getAttribute("content"));
  return serviceWorker.register(script);
}

/** A newer build's service worker may be on its way, and is asked too. */
export async function storeWorkshop() {
  const registration = await registerServiceWorker();
  const ask = () => registration.active?.postMessage({ workshop: true });
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  ask();
}

/** Without this, a browser may drop the player's data to make room. Firefox would ask the player. */
export async function keepStorage() {
  const state = await navigator.permissions
    ?.query({ name: "persistent-storage" })
    .catch(() => null);
  if (state?.state === "granted" || !/Firefox/.test(navigator.userAgent))
    await navigator.storage.persist();
}
