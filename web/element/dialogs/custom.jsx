import { useState } from "preact/hooks";
import { BOARDS } from "#build";
import { Button, NumberField } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";
import { OutcomeLine, useTasks } from "./tasks.jsx";

const { minSide, maxSide, clearCells } = BOARDS;

/** The limits are only shown here; Python is the one to refuse. @param {import("./index.jsx").DialogProps} props */
export function Custom({ page, close }) {
  const { say } = useTranslator();
  const tasks = useTasks(page);
  const { columns, rows, mines } = page.choices.now;
  const [size, setSize] = useState({ columns, rows, mines });
  const hasSides = [+size.columns, +size.rows].every(
    (it) => Number.isInteger(it) && it >= minSide && it <= maxSide,
  );
  const sideRange = say("custom.range", { low: minSide, high: maxSide });
  const high = +size.columns * +size.rows - clearCells;
  const mineRange = say(hasSides ? "custom.range" : "custom.range-unknown", { low: 1, high });

  const start = () =>
    tasks.attempt(async () => {
      await page.play.tryNewGame({ level: "custom", ...size }, tasks.closed);
      close();
      page.focus();
    });

  // Not a form, which a sandboxed frame would refuse to submit.
  return (
    <Dialog title="custom.title" close={close} focus="[name=columns]">
      <div class="fields">
        {
          /** @type {const} */ (["columns", "rows", "mines"]).map((name) => (
            <label key={name} class="field">
              {say(`custom.${name}`)}
              <NumberField
                name={name}
                value={size[name]}
                onInput={({ currentTarget: { value } }) => {
                  setSize((it) => ({ ...it, [name]: value }));
                  tasks.clear();
                }}
                onKeyDown={({ key }) => key === "Enter" && start()}
              />
              <small>{name === "mines" ? mineRange : sideRange}</small>
            </label>
          ))
        }
      </div>
      <OutcomeLine tasks={tasks} />
      <div class="actions">
        <Button action="start" label="custom.start" look="primary" run={start} />
      </div>
    </Dialog>
  );
}
