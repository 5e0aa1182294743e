import { watchStorage } from "../storage/local-store.js";
import { watchDay } from "../ui/dates.js";

/**
 * Everything that ties a game to its document. Aborting it leaves nothing that holds the game.
 * @param {HTMLElement} root
 * @param {string} loading the attribute
 * @param {AbortSignal} signal
 * @param {object} game
 * @param {() => void} game.wake
 * @param {(hidden: boolean) => void} game.setHidden
 * @param {(restored?: boolean) => void} game.follow
 */
export function joinDocument(root, loading, signal, { wake, setHidden, follow }) {
  const start = () => signal.aborted || wake();

  document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal });
  window.addEventListener("pagehide", () => setHidden(true), { signal });
  window.addEventListener("pageshow", () => setHidden(document.hidden), { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && follow(true), { signal });
  watchStorage(() => follow(), signal);
  watchDay(() => follow(), signal);
  for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, start, { signal });

  const sight = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && start());
  if (loading === "lazy") sight.observe(root);
  if (loading === "eager") queueMicrotask(start);

  setHidden(document.hidden);
  signal.addEventListener("abort", () => {
    sight.disconnect();
    setHidden(true);
  });
}
