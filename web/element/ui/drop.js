import { isTyping } from "./dom.js";

/**
 * Hand over whatever is dropped or pasted on `target`, unless something nearer has taken it.
 * @param {HTMLElement} target
 * @param {(source: string | Blob) => unknown} open
 */
export function acceptDropAndPaste(target, open) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const source = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text/plain"));
    if (!source || event.defaultPrevented) return;
    event.preventDefault();
    open(source);
  };
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => take(event, event.dataTransfer));
  target.addEventListener("paste", (event) => take(event, event.clipboardData));
}
