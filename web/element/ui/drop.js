import { isTyping } from "./dom.js";

const PASTE_ECHO_MS = 500;

/**
 * Hand over whatever is dropped or pasted on `target`, unless something nearer has taken it.
 * @param {HTMLElement} target
 * @param {(sources: (string | Blob)[]) => unknown} open
 */
export function acceptDropAndPaste(target, open) {
  let middleClickAt = -Infinity;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const text = !isTyping(event) && data?.getData("text/plain");
    const sources = data?.files.length ? [...data.files] : text && [text];
    if (!sources || event.defaultPrevented) return;
    event.preventDefault();
    open(sources);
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
