import { html } from "./dom.js";

// Python refuses whatever is this large, so there is no point in reading more of it.
const MOST_BYTES = 5_300_000;

/**
 * Text or a file as base64, the form in which bytes cross the bridge.
 * @param {string | Blob} source
 * @param {number} mostBytes
 * @returns {Promise<string>}
 */
export function toBase64(source, mostBytes = MOST_BYTES) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([source]).slice(0, mostBytes));
  });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
