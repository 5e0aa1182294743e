import { isTyping } from "./dom.js";

const PASTE_ECHO_MS = 500;

/**
 * Hand over whatever is dropped or pasted on `target`, unless something nearer has taken it.
 * @param {HTMLElement} target
 * @param {(source: string | Blob) => unknown} open
 */
export function acceptDropAndPaste(target, open) {
  let middleClickAt = -Infinity;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const source = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text/plain"));
    if (!source || event.defaultPrevented) return;
    event.preventDefault();
    open(source);
  };
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => take(event, event.dataTransfer));
  // On Linux a middle click pastes the selection, but on the board it means to clear around.
  target.addEventListener(
    "pointerup",
    ({ button, timeStamp }) => {
      if (button === 1) middleClickAt = timeStamp;
    },
    true,
  );
  target.addEventListener("paste", (event) => {
    if (event.timeStamp - middleClickAt > PASTE_ECHO_MS) take(event, event.clipboardData);
  });
}
