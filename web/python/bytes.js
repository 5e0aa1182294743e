/** @import { Bytes } from "./protocol.js" */

/** Not through a Blob, which Safari cannot read in a worker without an origin. @param {Bytes[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/**
 * Give its memory back now. An idle worker collects no garbage, and would hold megabytes.
 * @param {Bytes} bytes
 */
export function release({ buffer }) {
  /** @type {{transfer?(length: number): unknown}} */ (buffer).transfer?.(0);
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
