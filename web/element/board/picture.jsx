import { useTranslator } from "../ui/translate.js";
import { paintCell } from "./cell.js";
import { overlayFor } from "./odds.js";

/** A few cells, painted as the board paints its own. `s` is a safe cell, and `_` a gap. @param {{rows: readonly string[]}} props */
export function Picture({ rows }) {
  return (
    <span class="picture" aria-hidden="true">
      {rows.map((row) => (
        <span key={row} class="strip">
          {Array.from(row, (symbol) => (
            <Cell symbol={symbol} />
          ))}
        </span>
      ))}
    </span>
  );
}

/** @param {{symbol: string}} props */
function Cell({ symbol }) {
  const translator = useTranslator();
  /** @param {HTMLElement | null} cell */
  function paint(cell) {
    if (cell && symbol === "s") paintCell(translator, cell, "#", overlayFor(0));
    else if (cell) paintCell(translator, cell, symbol);
  }
  return symbol === "_" ? <span class="gap" /> : <span class="cell" ref={paint} />;
}
