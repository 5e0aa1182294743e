import { ProofStepsView } from "../../proof-steps/view.jsx";
import { Button } from "../../ui/controls.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { useTranslator } from "../../ui/translate.js";

/** @param {{ctrl: import("./ctrl.js").Ctrl}} props */
export function View({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { view, steps, page } = ctrl;
  const { exercise, pages, task, graduates } = view;
  const { outcome } = task;
  const isSolved = outcome === "solved";
  return (
    <div class="visit learn" data-outcome={outcome}>
      <p class="heading">
        <strong>{sayAll([view.title])}</strong>
        <span class="page">{say("learn.page", { page: exercise.page, pages: pages - 1 })}</span>
      </p>
      <p class="line strong">
        <Sentences words={task.words} />
      </p>
      {steps && <ProofStepsView ctrl={steps} />}
      {(outcome !== "open" || !steps) && (
        <div class="tools actions-row">
          {isSolved && view.onward && (
            <Button action="onward" look="primary" run={() => ctrl.onward()}>
              {sayAll([view.onward])}
            </Button>
          )}
          {graduates && page.offers("level") && (
            <Button
              action="deep-board"
              label="learn.deep-board"
              run={() => page.play.offerGrade("deep")}
            />
          )}
          {isSolved && task.explanation && !steps && !graduates && (
            <Button action="show-me" label="steps.show" run={() => ctrl.showSteps()} />
          )}
          {task.takesMoves && (!steps || outcome === "wrong") && (
            <Button
              action="learn-hint"
              label="tool.hint"
              icon="hint"
              run={ctrl.commands.hint.run}
            />
          )}
        </div>
      )}
      <div class="tools exits">
        <Button
          action="all-lessons"
          label="learn.lessons"
          look="quiet"
          run={() => page.dialogs.show("learn")}
        />
        {page.leave && (
          <Button action="leave" label="visit.leave" look="quiet last" run={page.leave} />
        )}
      </div>
    </div>
  );
}
