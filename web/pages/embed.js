import "../minesweeper.js";
import { ATTRIBUTES } from "../element/attributes.js";

/** Nothing reported is secret, and a frame cannot know its host's origin. @param {object} message */
const report = (message) => window.parent.postMessage(message, "*");

const game = document.createElement("minesweeper-game");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
}
for (const type of /** @type {const} */ (["minesweeper-start", "minesweeper-end"])) {
  game.addEventListener(type, ({ detail }) => report({ type, detail }));
}
document.querySelector("main")?.replaceChildren(game);

/** @type {Set<number>} */
const reported = new Set();
new ResizeObserver(() => {
  const height = Math.ceil(game.getBoundingClientRect().height);
  reported.add(height);
  report({ type: "minesweeper-height", height });
}).observe(game);

// A frame that follows the game's height is low because the game is, and not for want of room.
window.addEventListener("resize", () => {
  if (reported.has(window.innerHeight)) game.classList.add("fitted");
});
