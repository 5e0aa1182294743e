import { isTyping } from "./dom.js";

const PASTE_ECHO_MS = 500;

/**
 * Hand over whatever is dropped or pasted on `target`, unless something nearer has taken it.
 * @param {HTMLElement} target
 * @param {(sources: (string | Blob)[]) => unknown} open
 */
export function acceptDropAndPaste(target, open) {
  let middleClickAt = -Infinity;
  /** @type {(event: Event, data: DataTransfer | null) => Promise<void>} */
  const take = async (event, data) => {
    const text = !isTyping(event) && data?.getData("text/plain");
    const sources = data?.files.length ? [...data.files] : text && [text];
    if (!sources || event.defaultPrevented) return;
    event.preventDefault();
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = entries.some(({ isDirectory }) => isDirectory);
    open(hasFolder ? await filesIn(entries) : sources);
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

/** Without the hidden ones that systems leave in folders. @type {(entries: FileSystemEntry[]) => Promise<File[]>} */
async function filesIn(entries) {
  /** @type {File[]} */
  const files = [];
  for (const entry of /** @type {any[]} */ (entries.filter(({ name }) => name[0] !== "."))) {
    if (entry.isFile) files.push(await new Promise((...then) => entry.file(...then)));
    const reader = entry.isDirectory && entry.createReader();
    // A folder gives its entries some at a time.
    while (reader) {
      const some = await new Promise((...then) => reader.readEntries(...then));
      if (!some.length) break;
      files.push(...(await filesIn(some)));
    }
  }
  return files;
}
