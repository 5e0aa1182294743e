import { BOARDS } from "#build";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { CUSTOM } from "../text.js";
import { outcome, showDialog } from "./dialog.js";

/** The limits are only shown here; Python is the one to refuse. @param {import("../app.js").App} app */
export function showCustom(app) {
  const [columns, rows, mines] = /** @type {const} */ (["columns", "rows", "mines"]).map((name) => {
    const input = h("input", {
      name,
      inputmode: "numeric",
      autocomplete: "off",
      value: app.options.now[name],
    });
    const range = h("small", {}, CUSTOM.range(BOARDS.minSide, BOARDS.maxSide));
    return { input, range, root: h("label", { class: "field" }, CUSTOM[name], input, range) };
  });
  const result = outcome();

  function showMineRange() {
    const most = +columns.input.value * +rows.input.value - BOARDS.clearCells;
    mines.range.textContent = CUSTOM.range(1, most > 0 ? most : "…");
  }

  function start() {
    const size = { columns: columns.input.value, rows: rows.input.value, mines: mines.input.value };
    return result.attempt(async () => {
      await app.tryNewGame({ level: "custom", ...size });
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
  const go = button("start", CUSTOM.start, start, { look: "primary" });
  const dialog = showDialog(
    app,
    CUSTOM.title,
    fields,
    result.root,
    h("div", { class: "actions" }, go),
  );
  showMineRange();
  columns.input.focus();
}
