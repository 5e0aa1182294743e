/** A bot in a link's fragment. docs/formats.md describes it. */

import { BOARDS } from "#build";
import { toBase64 } from "../element/ui/files.js";
import { fromBase64 } from "../python/bytes.js";
import { MOST_CHARS } from "./drafts.js";

/** @typedef {{source: string, level: string}} Shared */

const VERSION = 1;
const MOST_BYTES = 7 * MOST_CHARS; // JSON takes up to six for a character

/** @param {string} fragment */
export const isBotLink = (fragment) => fragment.startsWith("#bot=");

/** @param {Shared} shared */
export async function writeLink(shared) {
  const text = new Blob([JSON.stringify(shared)]).stream();
  const packed = await new Response(text.pipeThrough(new CompressionStream("deflate"))).blob();
  const data = (await toBase64(packed)).replaceAll("+", "-").replaceAll("/", "_");
  return `#bot=${VERSION}.${data.replaceAll("=", "")}.py`; // mail programs drop a last - or _
}

/**
 * @param {string} fragment with whatever a message has put after it, such as a full stop
 * @returns {Promise<Shared | "newer" | "too-long" | "damaged">}
 */
export async function readLink(fragment) {
  const [, version, data = ""] = /^#bot=(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  try {
    const text = await unpack(fromBase64(data.replaceAll("-", "+").replaceAll("_", "/")));
    if (text === null) return "too-long";
    const { source, level } = JSON.parse(text);
    if (typeof source !== "string" || !Object.hasOwn(BOARDS.levels, level)) return "damaged";
    return source.length > MOST_CHARS ? "too-long" : { source, level };
  } catch {
    return "damaged";
  }
}

/** Null as soon as it is too large. @param {Uint8Array<ArrayBuffer>} packed */
async function unpack(packed) {
  if (packed.length > MOST_BYTES) return null;
  const reader = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) return null;
    pieces.push(next.value);
  }
  return new Blob(pieces).text();
}
