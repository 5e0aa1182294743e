import { Button } from "../../ui/controls.jsx";
import { useTranslator } from "../../ui/translate.js";

/** An option that would just have helped. Each is offered once. @param {{ctrl: import("./ctrl.js").PlayCtrl}} props */
export function Tip({ ctrl }) {
  const { say } = useTranslator();
  const { tip } = ctrl.game;
  return (
    <div aria-live="polite" class="tip-slot">
      {tip && (
        <p class="suggestion">
          <span>{say(`tip.${tip}`)}</span>
          <Button action="take-tip" label={`tip.${tip}.take`} run={() => ctrl.takeTip(tip)} />
        </p>
      )}
    </div>
  );
}
