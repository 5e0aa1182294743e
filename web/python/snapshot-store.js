// Keeps one snapshot for this copy of the site, in the Cache API. It is only ever a cache.

import { SINGLE_FILE, SITE_URL, WORKER } from "#build";
import { DOWNLOADS } from "#downloads";

/** @import { Bytes, Piece, Snapshot } from "./protocol.js" */

const CACHE = `minesweeper-snapshot ${SITE_URL}`;
const PARTS = /** @type {const} */ (["wasm", "memory"]);
// A cache must never crowd out the player's games.
const ROOM_NEEDED = 100_000_000;

/** Memory fits only the code that made it, and Pyodide adapts that code to the browser. */
const MAKER = encodeURI([WORKER, JSON.stringify(DOWNLOADS), navigator.userAgent].join());

/** Whether there is one for this build and browser. Any other is removed. */
export async function hasSnapshot() {
  try {
    if (SINGLE_FILE || !(await caches.has(CACHE))) return false;
    const parts = await Promise.all(PARTS.map(find));
    if (parts.some((part) => part && part.headers.get("maker") !== MAKER)) dropSnapshot();
    return parts.every((part) => part?.headers.get("maker") === MAKER);
  } catch {
    return false; // the browser refuses storage
  }
}

/**
 * Part by part, so that the interpreter is compiled while the memory is read.
 * @param {(piece: Piece, transfer: Transferable[]) => void} send
 */
export async function sendSnapshot(send) {
  for (const file of PARTS) {
    const response = await find(file);
    if (response?.headers.get("maker") !== MAKER) throw new Error("Another tab has replaced it.");
    const bytes = new Uint8Array(await response.arrayBuffer());
    if ((await checksum(bytes)) !== response.headers.get("checksum")) throw new Error("Damaged.");
    send({ kind: "piece", file, bytes }, [bytes.buffer]);
  }
}

/** Rejects if the browser refuses storage. */
export async function hasRoom() {
  if (SINGLE_FILE) return false;
  await caches.keys();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ROOM_NEEDED;
}

/** Takes the place of any other. @param {Snapshot} snapshot */
export async function writeSnapshot(snapshot) {
  try {
    const cache = await caches.open(CACHE);
    for (const part of PARTS) {
      const headers = { maker: MAKER, checksum: await checksum(snapshot[part]) };
      await cache.put(SITE_URL + part, new Response(snapshot[part], { headers }));
    }
  } catch {
    dropSnapshot();
  }
}

export function dropSnapshot() {
  caches.delete(CACHE).catch(() => {});
}

/** @param {keyof Snapshot} part */
function find(part) {
  return caches.match(SITE_URL + part, { cacheName: CACHE });
}

/** @param {Bytes} bytes */
async function checksum(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}
