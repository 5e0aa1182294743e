import "../minesweeper.js";
import { ATTRIBUTES } from "../element/attributes.js";
import { setAttribute } from "../element/ui/dom.js";

/** Nothing reported is secret, and a frame cannot know its host's origin. @param {object} message */
const report = (message) => window.parent.postMessage(message, "*");

const game = document.createElement("minesweeper-game");
const PARAMETERS = [...ATTRIBUTES, "lang"];
game.lang = ""; // so that this page's own `lang` is not taken for the host's choice
for (const [name, value] of new URLSearchParams(location.search)) {
  if (PARAMETERS.includes(name)) game.setAttribute(name, value);
}
for (const type of /** @type {const} */ ([
  "minesweeper-start",
  "minesweeper-move",
  "minesweeper-end",
  "minesweeper-answer",
])) {
  game.addEventListener(type, ({ detail }) => report({ type, detail }));
}
document.querySelector("main")?.replaceChildren(game);

/** What the parent may ask for, by `type`. @type {Record<string, (data: any) => unknown>} */
const REQUESTS = {
  "minesweeper-state": () => game.ready,
  "minesweeper-height": () => reportHeight(),
  "minesweeper-new-game": () => game.newGame(),
  "minesweeper-open": ({ source }) => game.open(source),
  "minesweeper-set"({ attributes }) {
    if (Object(attributes) !== attributes)
      throw new Error('It needs `attributes`, such as {level: "hard"}.');
    const unknown = Object.keys(attributes).find((name) => !PARAMETERS.includes(name));
    if (unknown) throw new Error(`There is no attribute "${unknown}".`);
    for (const [name, value] of Object.entries(attributes)) setAttribute(game, name, value);
    return game.ready;
  },
};

window.addEventListener("message", async ({ source, data }) => {
  // A page that is in no frame is its own parent, and hears its own reports.
  if (source !== window.parent || source === window || !Object.hasOwn(REQUESTS, data?.type)) return;
  const reply = { type: "minesweeper-reply", to: data.type, id: data.id };
  try {
    const opened = await REQUESTS[data.type](data);
    report({ ...reply, detail: game.state, ...(typeof opened === "boolean" && { opened }) });
  } catch (error) {
    report({ ...reply, detail: game.state, error: /** @type {Error} */ (error).message });
  }
});

/** @type {Set<number>} */
const reported = new Set();

function reportHeight() {
  const height = Math.ceil(game.getBoundingClientRect().height);
  reported.add(height);
  report({ type: "minesweeper-height", height });
}
new ResizeObserver(reportHeight).observe(game);

// A frame that its host fits to the game is not short of room, so it keeps the upright layout.
window.addEventListener("resize", () => {
  if (reported.has(window.innerHeight)) game.classList.add("fitted");
});
