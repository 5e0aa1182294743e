import { watchStorage } from "./storage/local-store.js";
import { watchDay } from "./ui/dates.js";

/**
 * Everything that ties a game to its document. Aborting it leaves nothing that holds the game.
 * @param {HTMLElement} root
 * @param {string} loading the attribute
 * @param {AbortSignal} signal
 * @param {object} app
 * @param {() => void} app.wake
 * @param {(isHidden: boolean) => void} app.setHidden
 * @param {(isRestored?: boolean) => void} app.onStorage also on a new day, when it reads otherwise
 */
export function followPage(root, loading, signal, { wake, setHidden, onStorage }) {
  // Later, since drawing may move the focus.
  const start = () => queueMicrotask(() => signal.aborted || wake());

  document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal });
  window.addEventListener("pagehide", () => setHidden(true), { signal });
  window.addEventListener("pageshow", () => setHidden(document.hidden), { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && onStorage(true), { signal });
  watchStorage(() => onStorage(), signal);
  watchDay(() => onStorage(), signal);
  // Not during a press: the words about loading would move a button from under the finger.
  root.addEventListener("pointerup", () => setTimeout(start), { signal });
  root.addEventListener("focusin", () => root.querySelector(":focus-visible") && start(), {
    signal,
  });

  const sight = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && start());
  if (loading === "lazy") sight.observe(root);
  if (loading === "eager") start();

  setHidden(document.hidden);
  signal.addEventListener("abort", () => {
    sight.disconnect();
    setHidden(true);
  });
}

/**
 * The site's own page has a few requests that no other host has. They are events on the shadow root.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {Record<string, (detail: any) => unknown>} listeners
 */
export function listenToOwnPage({ shadowRoot }, signal, listeners) {
  for (const [type, listener] of Object.entries(listeners))
    shadowRoot?.addEventListener(type, (it) => listener(/** @type {CustomEvent} */ (it).detail), {
      signal,
    });
}
