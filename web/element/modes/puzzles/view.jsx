import { useState } from "preact/hooks";
import { sentence } from "../../i18n/words.js";
import { ProofStepsView } from "../../proof-steps/view.jsx";
import { Button } from "../../ui/controls.jsx";
import { dateOf } from "../../ui/dates.js";
import { Medal, Rungs, Square, Squares } from "../../ui/progress.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { shareResult } from "../../ui/share.js";
import { useTranslator } from "../../ui/translate.js";

/**
 * @import { SeriesEnd, SharedFive } from "../../bridge/bridge.js"
 * @typedef {{ctrl: import("./ctrl.js").Ctrl}} Props
 */

/** The buttons come first, so that they stay where they are when the words change. @param {Props} props */
export function View({ ctrl }) {
  const { view, steps } = ctrl;
  const { task, end } = view;
  if (end) return <End ctrl={ctrl} end={end} />;
  return (
    <div class="visit puzzles" data-outcome={task.outcome}>
      <div class="tools">
        {ctrl.retry && (
          <Button action="retry" label="start.retry" look="primary" run={ctrl.retry} />
        )}
        {view.nextButton && (
          <Button
            action="onward"
            label={view.nextButton === "result" ? "puzzles.see-result" : "learn.next-puzzle"}
            look={task.takesMoves || steps ? "" : "primary"}
            run={() => ctrl.onward()}
          />
        )}
        {task.explanationWaits && !steps && (
          <Button action="show-me" label="steps.show" look="quiet" run={() => ctrl.showSteps()} />
        )}
        {ctrl.mayHint && (!steps || task.outcome === "wrong") && (
          <Button
            action="learn-hint"
            label="puzzles.answer"
            look="quiet"
            run={ctrl.commands.hint.run}
          />
        )}
      </div>
      <p class="line strong">
        <Sentences words={task.words} />
      </p>
      {steps && <ProofStepsView ctrl={steps} />}
      {ctrl.page.leave && (
        <div class="tools exits">
          <Button action="leave" label="visit.leave" look="quiet last" run={ctrl.page.leave} />
        </div>
      )}
    </div>
  );
}

/** Stands in the status bar. @param {Props} props */
View.Progress = function Progress({ ctrl: { view } }) {
  const { sayAll } = useTranslator();
  const { title, ladder, marks, isRun } = view;
  const text = sayAll([title]);
  return (
    <div class="series">
      {(isRun || !marks.length) && <strong key={text}>{text}</strong>}
      {ladder && <Rungs {...ladder} />}
      {marks.length > 0 && <Squares marks={marks} />}
    </div>
  );
};

/** @param {Props & {end: SeriesEnd}} props */
function End({ ctrl, end: { headline, note, medal, share } }) {
  const translator = useTranslator();
  const { say, sayAll, format } = translator;
  const [told, tell] = useState(/** @type {import("../../i18n/words.js").Words} */ ([]));
  const [{ view, steps }, { leave }] = [ctrl, ctrl.page];

  /** @param {SharedFive} five */
  async function passOn({ squares, link }) {
    const date = format("day", dateOf(view.series.options.day ?? ""));
    const words = sentence("share.five", { date, squares });
    tell(await shareResult(translator, { words, link }));
  }

  return (
    <div class="visit puzzles result">
      <p class="headline">
        <strong>{sayAll([headline])}</strong>
        {medal && <Medal medal={medal} />}
      </p>
      <div class="tools">
        {share ? (
          <>
            <Button
              action="share-five"
              label="result.pass-on"
              look="primary"
              run={() => passOn(share)}
            />
            {ctrl.page.offers("puzzles") && (
              <Button
                action="climb"
                label="puzzles.climb"
                look="quiet"
                run={() => ctrl.startAnother("ladder")}
              />
            )}
          </>
        ) : (
          <Button
            action="run-again"
            label="puzzles.run-again"
            look="primary"
            run={() => ctrl.startAnother(ctrl.kind)}
          />
        )}
        {leave && (
          <Button action="leave" label="visit.leave" icon="close" look="bare last" run={leave} />
        )}
      </div>
      <p class="shared" aria-live="polite">
        {told.length > 0 && sayAll(told)}
      </p>
      <div class="tools look-back">
        {view.marks.map(
          (mark, place) =>
            mark !== "." && (
              <Button
                key={place}
                action={`look-back-${place}`}
                aria-label={say("puzzles.look-back", { number: place + 1, mark })}
                look="bare"
                on={ctrl.lookingAt === place}
                run={() => ctrl.lookBack(place)}
              >
                <Square mark={mark} />
              </Button>
            ),
        )}
      </div>
      {steps ? <ProofStepsView ctrl={steps} /> : <p class="line">{sayAll([note])}</p>}
    </div>
  );
}
