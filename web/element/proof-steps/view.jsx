import { Button } from "../ui/controls.jsx";
import { Sentences } from "../ui/sentences.jsx";
import { useTranslator } from "../ui/translate.js";

/** @param {{ctrl: import("./ctrl.js").ProofSteps}} props */
export function ProofStepsView({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { at, steps, step, title } = ctrl;
  const finish = ctrl.isLast && ctrl.finish;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    ctrl.move(by);
  }
  const stepper = steps.length > 1 && (
    <span class="stepper">
      <Button
        action="step-back"
        label="steps.back"
        icon="back"
        look="bare"
        enabled={at > 0}
        run={() => ctrl.move(-1)}
        onKeyDown={onKeyDown}
      />
      <Button
        action="step-forward"
        look="primary"
        enabled={Boolean(finish) || !ctrl.isLast}
        run={() => ctrl.forward()}
        onKeyDown={onKeyDown}
      >
        {finish ? sayAll(finish.label) : say("steps.forward")}
      </Button>
      <span class="count" aria-hidden="true">{`${at + 1}/${steps.length}`}</span>
    </span>
  );
  return (
    <div class="proof-steps">
      {(stepper || title.length > 0) && (
        <div class="tools">
          {stepper}
          <strong>{sayAll(title)}</strong>
        </div>
      )}
      {step.words.length > 0 && (
        <p class="line strong">
          <Sentences words={step.words} />
        </p>
      )}
    </div>
  );
}
