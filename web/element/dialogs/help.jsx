import { Picture } from "../board/picture.jsx";
import { useTranslator } from "../ui/translate.js";
import { Dialog } from "./dialog.jsx";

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
          <Picture rows={rows} />
        </div>
      ))}
    </Dialog>
  );
}
