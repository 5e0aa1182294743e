import { paintCell } from "../board/cell.js";
import { overlayFor } from "../board/odds.js";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";

/** In the pictures, `s` is a covered cell that is safe. */
const TIPS = /** @type {const} */ ([
  ["no-room", ["1F", "11"]],
  ["satisfied", ["Fss", "11s"]],
  ["1-2-1", ["sFsFs", "11211"]],
  ["1-2-2-1", ["sFFs", "1221"]],
  ["count", ["1#s", "1#s"]],
]);

/** @param {import("./index.jsx").DialogProps} props */
export function Help({ close }) {
  const { say } = useTranslator();
  return (
    <Dialog title="menu.help" close={close}>
      <p>{say("help.goal")}</p>
      <p>{say("help.controls")}</p>
      <p>{say("help.score")}</p>
      <h3>{say("help.tips")}</h3>
      {TIPS.map(([name, rows]) => (
        <div key={name} class="tip">
          <p>
            <strong>{say(`help.tip.${name}.title`)}</strong>
            {say(`help.tip.${name}.text`)}
          </p>
          <div class="picture" aria-hidden="true">
            {rows.map((row) => (
              <div key={row} class="strip">
                {Array.from(row, (symbol) => (
                  <Cell symbol={symbol} />
                ))}
              </div>
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}

/** Painted as the board paints its own. @param {{symbol: string}} props */
function Cell({ symbol }) {
  const translator = useTranslator();
  /** @param {HTMLElement | null} cell */
  function paint(cell) {
    if (cell && symbol === "s") paintCell(translator, cell, "#", overlayFor(0));
    else if (cell) paintCell(translator, cell, symbol);
  }
  return <div class="cell" ref={paint} />;
}
