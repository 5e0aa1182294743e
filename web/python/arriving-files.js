// In a worker: the files that the page sends in pieces, as streams.

import { XzReadableStream } from "#xz";
import { joined, release } from "./bytes.js";

/** @import { Bytes, Piece } from "./protocol.js" */

/** @type {Record<Piece["file"], TransformStream<Bytes, Bytes>>} */
export const files = {
  wasm: new TransformStream(),
  library: new TransformStream(),
  engine: new TransformStream(),
  memory: new TransformStream(),
};

/** @param {Piece} piece */
export function receive({ file, bytes }) {
  const writer = files[file].writable.getWriter();
  // The reader of the file reports what goes wrong.
  (bytes ? writer.write(bytes) : writer.close()).catch(() => {});
  writer.releaseLock();
}

/** @param {{readable: ReadableStream<Bytes>}} file */
export async function unpack({ readable }) {
  // The unpacker is WebAssembly too. If a policy forbids that, say so, and do not blame the file.
  await WebAssembly.compile(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  return whole(new XzReadableStream(readable)).catch(damaged);
}

/** @param {ReadableStream<Bytes>} stream */
export async function whole(stream) {
  const reader = stream.getReader();
  const pieces = [];
  for (let next = await reader.read(); !next.done; next = await reader.read())
    pieces.push(next.value);
  const bytes = joined(pieces);
  pieces.forEach(release);
  return bytes;
}

/** @returns {never} */
export function damaged() {
  throw new Error("A downloaded file is damaged.", { cause: "damaged" });
}
