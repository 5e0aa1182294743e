// Gets the runtime's files, from the site, the single file or the package, and passes them on in pieces.

import { PACKAGED, SINGLE_FILE, SITE_URL, WORKER } from "#build";
import { DOWNLOADS } from "#downloads";
import { fromBase64 } from "./bytes.js";
import { importPiece } from "./import-piece.js";
import { inlined } from "./inlined.js";
import { STALL_SECONDS, STALLED, watchdog } from "./watchdog.js";

/**
 * @import { Bytes, Piece, RuntimeFile, Trouble } from "./protocol.js"
 * @typedef {(fraction: number) => void} OnProgress
 */

/** In the order of need, so that each is unpacked and started while the next one downloads. */
const FILES = /** @type {const} */ (["wasm", "library", "engine"]);
// Asking for the next file this early hides the round trip, and takes little from the present one.
const OVERLAP_BYTES = 100_000;

/** Kept, so that another worker needs no download. @type {Map<RuntimeFile, Bytes[]>} */
export const downloaded = new Map();

/**
 * @param {(piece: Piece) => void} send
 * @param {OnProgress} onProgress
 * @param {boolean} fresh whether to go past every cache, which may hold a bad copy
 * @returns {Promise<void>}
 */
export async function sendFiles(send, onProgress, fresh) {
  if (PACKAGED) return importFiles(PACKAGED, send, onProgress);
  if (fresh) downloaded.clear();
  if (!SINGLE_FILE && downloaded.size < FILES.length) return downloadFiles(send, onProgress, fresh);

  for (const file of FILES) {
    const pieces = downloaded.get(file) ?? [fromBase64(inlined(file))];
    for (const bytes of [...pieces, null]) send({ kind: "piece", file, bytes });
  }
  onProgress(1);
}

/** A worker cannot be told to skip the cache, so put a fresh copy of its script there. */
export async function refreshWorkerScript() {
  if (!SINGLE_FILE && !PACKAGED) await download({ path: WORKER }, true, () => {});
}

/**
 * @param {NonNullable<typeof PACKAGED>} packaged
 * @param {(piece: Piece) => void} send
 * @param {OnProgress} onProgress
 */
async function importFiles(packaged, send, onProgress) {
  const pieces = FILES.flatMap((file) => packaged[file].map((load) => ({ file, load })));
  // An import shows no progress, so a piece is given longer than a download's next bytes are.
  const start = (/** @type {number} */ at) => importPiece(pieces[at].load, 2 * STALL_SECONDS);
  let loading = start(0);
  for (const [at, { file }] of pieces.entries()) {
    const [next, piece] = [pieces.at(at + 1), loading];
    if (next) loading = start(at + 1); // to hide the round trip
    loading.catch(() => {}); // its own turn reports a failure
    const base64 = await piece;
    send({ kind: "piece", file, bytes: fromBase64(base64.default) });
    if (next?.file !== file) send({ kind: "piece", file, bytes: null });
    onProgress((at + 1) / pieces.length);
  }
}

/** @type {typeof sendFiles} */
async function downloadFiles(send, onProgress, fresh) {
  const total = FILES.reduce((sum, file) => sum + DOWNLOADS[file].size, 0);
  let received = 0;
  /** @type {Promise<unknown>[]} */
  const running = [];
  for (const file of FILES) {
    let left = DOWNLOADS[file].size;
    await new Promise((nearlyDone, reject) => {
      const pieces = download(DOWNLOADS[file], fresh, (bytes) => {
        send({ kind: "piece", file, bytes });
        received += bytes.length;
        left -= bytes.length;
        onProgress(Math.min(1, received / total));
        if (left < OVERLAP_BYTES) nearlyDone(null);
      });
      running.push(
        pieces.then((all) => {
          send({ kind: "piece", file, bytes: null });
          downloaded.set(file, all);
        }),
      );
      Promise.all(running).catch(reject);
    });
  }
  await Promise.all(running);
}

/**
 * @param {{path: string, size?: number}} file
 * @param {boolean} fresh
 * @param {(bytes: Bytes) => void} onPiece
 */
export async function download({ path, size }, fresh, onPiece) {
  const stall = new AbortController();
  const watchForStall = () => watchdog(STALL_SECONDS, () => stall.abort());
  /** @type {(cause: Trouble, detail: string) => never} */
  const fail = (cause, detail) => {
    const text = stall.signal.aborted ? STALLED : `The file ${path} ${detail}.`;
    throw new Error(text, { cause });
  };

  let callOff = watchForStall();
  try {
    const cache = fresh ? "reload" : "default";
    const { ok, status, body } = await fetch(SITE_URL + path, {
      signal: stall.signal,
      cache,
    }).catch(() => fail("offline", "could not be downloaded"));
    if (status >= 500 || status === 429) fail("busy", `was not served (HTTP ${status})`);
    if (!ok || !body) fail("damaged", `is missing (HTTP ${status})`);

    const reader = body.getReader();
    const read = () => reader.read().catch(() => fail("offline", "was cut short"));
    const pieces = [];
    for (let next = await read(); !next.done; next = await read()) {
      callOff();
      callOff = watchForStall();
      pieces.push(next.value);
      onPiece(next.value);
    }
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    if (size && length !== size) fail("damaged", "was cut short or damaged");
    return pieces;
  } finally {
    callOff();
  }
}
