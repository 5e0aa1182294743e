import { useMemo } from "preact/hooks";
import { sentence } from "../../i18n/words.js";
import { ProofStepsView } from "../../proof-steps/view.jsx";
import { Details, figuresOf } from "../../speed/details.jsx";
import { Button } from "../../ui/controls.jsx";
import { Figures } from "../../ui/figures.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { useTranslator } from "../../ui/translate.js";

/** @typedef {{ctrl: import("./ctrl.js").Ctrl}} Props */

/** How tall each mark stands on the timeline, so that colour is not all that tells them apart. */
const MARK_HEIGHTS = { none: 1, unjudged: 1, proven: 2, forced: 5, needless: 7.5, mistake: 10 };

/** A proof has arrows of its own, so beside one only the ways out stay. @param {Props} props */
export function View({ ctrl }) {
  const translator = useTranslator();
  const { frame, steps, page, start } = ctrl;
  const [mayHelp, mayChangeBoard] = [page.offers("help"), page.offers("level")];
  return (
    <div class={steps ? "visit replay explaining" : "visit replay"}>
      <div class="tools transport">
        {!steps && <Transport ctrl={ctrl} />}
        {page.leave && (
          <Button
            action="leave"
            label="visit.leave"
            icon="close"
            look="bare last"
            run={page.leave}
          />
        )}
      </div>
      {steps ? <ProofStepsView ctrl={steps} /> : <Timeline ctrl={ctrl} />}
      {page.showsDetails && !steps && <Figures figures={figuresOf(translator, frame.figures)} />}
      <div class="tools offers caption">
        {!steps && <Caption frame={frame} isJudged={!start.isRoute} />}
        {!start.isRoute && (
          <Button
            action="show-me"
            label="steps.show"
            look="quiet"
            enabled={frame.toExplain !== null}
            on={steps !== null}
            run={() => ctrl.toggleSteps()}
          />
        )}
      </div>
      {!steps && (
        <p class="line strong remark">
          <Sentences words={ctrl.remark.words} />
        </p>
      )}
      {!steps && !start.isRoute && <Judged ctrl={ctrl} />}
      <div class="tools offers">
        {mayHelp && (start.inHand || mayChangeBoard) && (
          <Button
            action="play-on"
            label="replay.play-on"
            look="quiet"
            enabled={frame.isOpen}
            run={() => ctrl.playOn()}
          />
        )}
        {mayChangeBoard && !start.inHand && (
          <Button
            action="play-board"
            label="replay.play-board"
            look="quiet"
            run={() => ctrl.playBoard()}
          />
        )}
        {mayHelp && (
          <Button action="analyse" label="replay.analyse" look="quiet" run={() => ctrl.analyse()} />
        )}
        {!steps && <Extras ctrl={ctrl} />}
      </div>
      {start.title.length > 0 && <p class="line player">{translator.sayAll(start.title)}</p>}
      {page.showsDetails && !steps && !start.isRoute && (
        <Details
          study={ctrl.study}
          page={page}
          nowMs={frame.untilMs}
          jump={(step, saving) => ctrl.jump(step, saving)}
        />
      )}
    </div>
  );
}

/** The ways to the moves that the review has found, and what it says of luck. @param {Props} props */
function Judged({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { review, start } = ctrl;
  return (
    <>
      <div class="tools offers">
        <Button
          action="next-mistake"
          label="replay.next-mistake"
          look="quiet"
          enabled={review.faults.length > 0}
          run={() => ctrl.jumpToNextOf(review.faults)}
        />
        <Button
          action="next-guess"
          label="replay.next-guess"
          look="quiet"
          enabled={review.guesses.length > 0}
          run={() => ctrl.jumpToNextOf(review.guesses)}
        />
        <Button
          action="next-pause"
          label="replay.next-pause"
          look="quiet"
          enabled={start.pauses.length > 0}
          run={() => ctrl.nextPause()}
        />
      </div>
      <p class="line">{sayAll(review.luck ?? sentence("luck.judging"))}</p>
      {!review.luck && <progress aria-label={say("luck.judging")} value={review.progress} />}
    </>
  );
}

/** @param {Props} props */
function Extras({ ctrl }) {
  const { page, start } = ctrl;
  return (
    <span class="others last">
      <Button
        action="path"
        label="replay.path"
        icon="path"
        look="bare quiet"
        on={ctrl.showsPath}
        run={() => ctrl.togglePath()}
      />
      {!start.isRoute && (
        <Button
          action="details"
          label="result.details"
          icon="down"
          look="bare quiet"
          aria-expanded={page.showsDetails}
          run={page.toggleDetails}
        />
      )}
    </span>
  );
}

/** @param {Props} props */
function Transport({ ctrl }) {
  const { say } = useTranslator();
  const { wanted, frame } = ctrl;
  const { running, speed } = ctrl.playhead;
  return (
    <>
      {/* One button by two names, so that it keeps the focus. */}
      <Button
        action="play"
        data-action={running ? "stop" : "play"}
        label={running ? "replay.pause" : "replay.play"}
        icon={running ? "pause" : "play"}
        look="bare primary"
        run={() => ctrl.run(!running)}
      />
      <Button
        action="back"
        label="replay.back"
        icon="back"
        look="bare"
        enabled={wanted > 0}
        run={() => ctrl.jump(ctrl.wanted - 1)}
      />
      <Button
        action="forward"
        label="replay.forward"
        icon="forward"
        look="bare"
        enabled={wanted < frame.total}
        run={() => ctrl.jump(ctrl.wanted + 1)}
      />
      <Button
        action="speed"
        aria-label={say("replay.said-speed", { speed })}
        run={() => ctrl.nextSpeed()}
      >
        {say("replay.speed", { speed })}
      </Button>
      <Button
        action="replay-odds"
        label="tool.odds"
        icon="odds"
        look="bare"
        {...ctrl.commands.odds}
      />
    </>
  );
}

/** @param {Props} props */
function Timeline({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { marks, total } = ctrl.review;
  // One path for each kind of mark, however long the game.
  const paths = useMemo(
    () =>
      Object.entries(MARK_HEIGHTS).map(([kind, height]) => {
        const ticks = marks.map((mark, at) => (mark === kind ? `M${at} 10v-${height}` : ""));
        return <path key={kind} data-mark={kind} d={ticks.join("")} />;
      }),
    [marks, marks.length],
  );
  return (
    <div class="timeline">
      <svg class="marks" viewBox={`0 0 ${total} 10`} preserveAspectRatio="none" aria-hidden="true">
        {paths}
      </svg>
      <input
        type="range"
        min={0}
        max={ctrl.frame.total}
        value={ctrl.wanted}
        aria-label={say("replay.timeline")}
        aria-valuetext={sayAll(ctrl.place)}
        onInput={({ currentTarget }) => ctrl.jump(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** @param {{frame: Props["ctrl"]["frame"], isJudged: boolean}} props */
function Caption({ frame: { step, total, mark }, isJudged }) {
  const { say } = useTranslator();
  return (
    <p>
      <strong>{mark ? say("replay.step", { step: step + 1, total }) : say("replay.end")}</strong>
      {mark && isJudged && (
        <span class="mark" data-mark={mark}>
          {say(`mark.${mark}`)}
        </span>
      )}
    </p>
  );
}
