import { BOARDS } from "#build";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { outcome, showDialog } from "./dialog.js";

/** @import { Chosen } from "../storage/choices.js" */

/**
 * The limits are only shown here; Python is the one to refuse.
 * @param {import("./dialog.js").Place} place
 * @param {Chosen} chosen
 * @param {(changes: Partial<Chosen>, signal: AbortSignal) => Promise<void>} tryNewGame
 */
export function showCustom(place, chosen, tryNewGame) {
  const { say } = place.voice;
  const closing = new AbortController();
  const [columns, rows, mines] = /** @type {const} */ (["columns", "rows", "mines"]).map((name) => {
    const input = h("input", {
      name,
      inputmode: "numeric",
      autocomplete: "off",
      value: chosen[name],
    });
    // Typing then replaces the number, and does not add to it.
    input.addEventListener("focus", () => input.select());
    const range = h(
      "small",
      {},
      say("custom.range", { low: BOARDS.minSide, high: BOARDS.maxSide }),
    );
    return {
      input,
      range,
      root: h("label", { class: "field" }, say(`custom.${name}`), input, range),
    };
  });
  const result = outcome(place.voice);

  function showMineRange() {
    const sides = [columns, rows].map(({ input }) => +input.value);
    const inRange = (/** @type {number} */ side) =>
      Number.isInteger(side) && side >= BOARDS.minSide && side <= BOARDS.maxSide;
    const high = sides[0] * sides[1] - BOARDS.clearCells;
    mines.range.textContent = say(sides.every(inRange) ? "custom.range" : "custom.range-unknown", {
      low: 1,
      high,
    });
    result.clear();
  }

  function start() {
    const size = { columns: columns.input.value, rows: rows.input.value, mines: mines.input.value };
    return result.attempt(async () => {
      await tryNewGame({ level: "custom", ...size }, closing.signal);
      dialog.close();
    });
  }

  // Not a form, which a sandboxed frame would refuse to submit.
  const fields = h(
    "div",
    { class: "fields", oninput: showMineRange },
    columns.root,
    rows.root,
    mines.root,
  );
  fields.addEventListener("keydown", (event) => event.key === "Enter" && start());
  const go = button("start", say("custom.start"), start, { look: "primary" });
  const dialog = showDialog(
    place,
    say("custom.title"),
    fields,
    result.root,
    h("div", { class: "actions" }, go),
  );
  dialog.addEventListener("close", () => closing.abort());
  showMineRange();
  columns.input.focus();
}
