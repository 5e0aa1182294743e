import "../minesweeper.js";
import { SITE_URL } from "#build";

for (const code of document.querySelectorAll("pre code")) {
  code.textContent = code.textContent.replaceAll("SITE/", SITE_URL);
}

for (const button of document.querySelectorAll("pre + button")) {
  const snippet = /** @type {Element} */ (button.previousElementSibling);
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(snippet);
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
}

window.addEventListener("message", ({ source, data }) => {
  if (data?.type !== "minesweeper-height") return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow === source) frame.height = data.height;
  }
});

const output = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
for (const type of /** @type {const} */ (["minesweeper-start", "minesweeper-end"])) {
  document.addEventListener(type, ({ detail }) => {
    output.value = `${type}: ${detail.status}, score ${detail.score}`;
  });
}
