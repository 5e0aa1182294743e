/**
 * Everything that ties a game to its document. Undoing it leaves nothing that holds the game.
 * @param {import("./app.js").App} app
 * @returns {() => void} undoes it
 */
export function joinDocument(app) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const wake = () => signal.aborted || app.launch.wake();

  document.addEventListener("visibilitychange", () => app.setHidden(document.hidden), { signal });
  window.addEventListener("pagehide", () => app.setHidden(true), { signal });
  window.addEventListener("pageshow", () => app.setHidden(document.hidden), { signal });
  window.addEventListener("storage", ({ key }) => followTabs(app, key), { signal });
  for (const type of ["pointerdown", "focusin"]) app.root.addEventListener(type, wake, { signal });

  const sight = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && wake());
  if (app.attributes.loading === "lazy") sight.observe(app.root);
  if (app.attributes.loading === "eager") afterPaint(wake);

  app.setHidden(document.hidden);
  return () => {
    leaving.abort();
    sight.disconnect();
    app.setHidden(true);
  };
}

/**
 * Another tab has written to storage.
 * @param {import("./app.js").App} app
 * @param {string | null} key
 */
function followTabs(app, key) {
  if (key === app.saved.key) app.session.catchUp();
  if (key === app.results.bestKey && app.session.record) app.request(() => app.results.load());
}

/**
 * The board comes first, and the megabytes after it. A hidden page paints nothing, hence the timer.
 * @param {() => void} task may be called twice
 */
function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
  setTimeout(task, 500);
}
