// Keeps one whole build of the site for offline play. The build writes BUILD above this line.
//
// A build takes over only when its files are stored and checked. A page that is open then goes on
// as it was: its assets have names of their own, and stay until it has gone. The one exception is a
// first visit, which leaves out the languages that are not in use until the page asks for them.
// The workshop is stored only for those who have opened it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const ROOT = new URL(".", worker.location.href).href;
// Other apps may share the origin, even other copies of this one, so each name holds the folder.
const CACHE_PREFIX = `minesweeper ${ROOT} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const FIRST_VISIT_CACHE = `${CACHE_PREFIX}first-visit`; // filled by install.js
const TEXT = /\.(js|css|ts|txt|svg|webmanifest)$/;
const CATALOGUE = /^assets\/words-(.+)-\w+\.js$/;
const WORKER_SCRIPT = Object.keys(BUILD.files).find((path) => path.startsWith("assets/worker-"));
const WORKSHOP = Object.keys(BUILD.files).filter((path) =>
  /^(bots\.html|assets\/workshop-)/.test(path),
);

worker.addEventListener("install", (event) => {
  // If a new build takes over while this one is serving a worker's script, Chromium loses the
  // request, and Python never starts. So the browser reads that script from the cache by itself.
  const condition = { urlPattern: WORKER_SCRIPT, requestDestination: "worker" };
  event.addRoutes?.({ condition, source: { cacheName: CACHE } });
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), caches.delete(FIRST_VISIT_CACHE)]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  if (Object.hasOwn(BUILD.files, path) || path.startsWith("assets/")) {
    event.respondWith(respond(request, path));
  }
});

// Each page says which build it runs, and what it wants stored.
worker.addEventListener("message", (event) => {
  const { data } = event;
  if (data === BUILD.version) event.waitUntil(dropOlderBuilds());
  // Another app on the origin may have cleared every cache.
  if (data?.language) event.waitUntil(addMissing(filesFor(data.language)));
  if (data?.workshop) event.waitUntil(addMissing([...filesFor("*"), ...WORKSHOP]));
});

async function install() {
  const wish = await caches.match(`${ROOT}language`, { cacheName: FIRST_VISIT_CACHE });
  const pages = (await ownCaches()).map((cacheName) =>
    caches.match(`${ROOT}bots.html`, { cacheName }),
  );
  const hasWorkshop = (await Promise.all(pages)).some(Boolean);
  await store([...filesFor((await wish?.text()) ?? "*"), ...(hasWorkshop ? WORKSHOP : [])]);
  await worker.skipWaiting();
}

/** @param {string} language or `*` for all */
function filesFor(language) {
  return Object.keys(BUILD.files).filter((path) => {
    const match = CATALOGUE.exec(path);
    if (WORKSHOP.includes(path)) return false;
    return !match || language === "*" || language === match[1];
  });
}

/** What cannot be had now is asked for again on the next visit. @param {string[]} paths */
async function addMissing(paths) {
  await Promise.allSettled(
    paths.map(async (path) => {
      if (!(await caches.match(ROOT + path, { cacheName: CACHE }))) await store([path]);
    }),
  );
}

/** All of them or none. @param {string[]} paths */
async function store(paths) {
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(ROOT + path, responses[index])));
}

/**
 * This build's copy of a file, from the nearest place that has it.
 * @param {string} path
 */
async function obtain(path) {
  const usualAddress = path === "index.html" ? ROOT : ROOT + path;
  const response =
    (await checked(path, stored(path))) ??
    (await checked(path, fetch(usualAddress, { cache: "force-cache" }))) ??
    (await checked(path, fetch(ROOT + path, { cache: "reload" })));
  if (!response) throw new Error(`The host does not have this build's ${path}.`);
  return response;
}

/**
 * The response, if it is this build's file and not an error page or another build's.
 * @param {string} path
 * @param {Promise<Response | undefined>} pending
 */
async function checked(path, pending) {
  try {
    const response = await pending;
    if (!response?.ok) return undefined;
    const body = await response.blob();
    const digest = BUILD.files[path];
    const matches = digest
      ? digest === (await digestOf(path, body))
      : (await body.text()).includes(BUILD.version);
    const headers = new Headers(response.headers);
    headers.delete("Vary"); // the stored copy is for every request
    // A new response forgets any redirect, which a browser would refuse in answer to a navigation.
    return matches ? new Response(body, { headers }) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(path: string, body: Blob) => Promise<string>} */
async function digestOf(path, body) {
  let bytes = new Uint8Array(await body.arrayBuffer());
  // Git may change line endings as it publishes.
  if (TEXT.test(path) && bytes.includes(13)) bytes = bytes.filter((byte) => byte !== 13);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  /** @type {{transfer?(length: number): unknown}} */ (bytes.buffer).transfer?.(0); // frees it now
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  // A page that failed to start asks for its assets this way, in case the stored ones are bad.
  if (request.cache === "reload" && path.startsWith("assets/") && BUILD.files[path]) {
    const fresh = await checked(path, fetch(request));
    if (fresh) await (await caches.open(CACHE)).put(ROOT + path, fresh);
  }
  return (await stored(path)) ?? fetch(request);
}

/**
 * A file from this build's cache or, if it is an asset and so named by its contents, from any.
 * @param {string} path
 */
async function stored(path) {
  const others = path.startsWith("assets/") ? await ownCaches() : [];
  for (const cacheName of [CACHE, ...others]) {
    const response = await caches.match(ROOT + path, { cacheName });
    if (response) return response;
  }
  return undefined;
}

/** Oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function dropOlderBuilds() {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.length > 1) return; // another may still run an older build
  const names = await ownCaches();
  // A cache made after this one belongs to an update that is being installed.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}
