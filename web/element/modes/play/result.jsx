import { useState } from "preact/hooks";
import { toSeconds } from "../../i18n/formats.js";
import { sentence } from "../../i18n/words.js";
import { Details, inSeconds } from "../../speed/details.jsx";
import { Button } from "../../ui/controls.jsx";
import { Medal } from "../../ui/progress.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { shareResult, titleOf } from "../../ui/share.js";
import { useTranslator } from "../../ui/translate.js";
import { Tip } from "./tip.jsx";

/**
 * @import { Words } from "../../i18n/words.js"
 * @typedef {{ctrl: import("./ctrl.js").PlayCtrl, result: import("../../bridge/bridge.js").Result}} Props
 */

/** Once the game has ended: a headline, a next step and a sentence. The rest is a press away. @param {Props} props */
export function Result({ ctrl, result }) {
  const translator = useTranslator();
  const { say, sayAll } = translator;
  const [told, tell] = useState(/** @type {Words} */ ([]));
  const { game } = ctrl;
  const { view, honours } = game;
  const won = view.status === "won";

  async function share() {
    const title = titleOf(translator, view.name, view.day, honours?.isRepeat);
    const text = await ctrl.resultToShare(title);
    if (text) tell(await shareResult(translator, text));
  }

  const backUp = async () => tell((await ctrl.backUp()) ?? []);

  return (
    <div class="result" part="result">
      <p class="headline">
        <strong>{say(result.race ? "result.cleared" : won ? "result.won" : "result.lost")}</strong>
        {won && (
          <span data-figure="time">{say("result.seconds", { seconds: toSeconds(result.ms) })}</span>
        )}
        {honours?.medal && <Medal medal={honours.medal} />}
      </p>
      <Actions ctrl={ctrl} share={won || view.day ? share : null} />
      <p class="shared" aria-live="polite">
        {told.length > 0 && sayAll(told)}
      </p>
      <p class="line strong">
        <span aria-live="polite">
          <Sentences words={won ? scoreOf(ctrl, result) : (game.remark?.words ?? [])} />
        </span>{" "}
        {!won && (
          <Button
            action="show-me"
            label="steps.show"
            look="quiet offer"
            run={() => ctrl.replay({ atTheLoss: true })}
          />
        )}
      </p>
      <Tip ctrl={ctrl} />
      {(ctrl.page.showsDetails || view.ghost) && <More ctrl={ctrl} tell={tell} />}
      {game.offersBackup && (
        <p class="line">
          {say("backup.offer")}{" "}
          <Button action="back-up" label="backup.save" look="quiet offer" run={backUp} />
        </p>
      )}
    </div>
  );
}

/** @param {{ctrl: Props["ctrl"], share: (() => unknown) | null}} props */
function Actions({ ctrl, share }) {
  const { undo } = ctrl.commands;
  const look = "bare quiet";
  return (
    <div class="tools">
      <Button action="play-again" label="bar.new-game" look="primary" run={() => ctrl.newGame()} />
      <span class="others">
        {undo.enabled && (
          <Button action="undo-loss" label="tool.undo" icon="undo" look={look} run={undo.run} />
        )}
        {!ctrl.game.view.day && (
          <Button
            action="retry"
            label="result.retry"
            icon="again"
            look={look}
            run={() => ctrl.retry()}
          />
        )}
        {share && (
          <Button
            action="share-result"
            label="result.pass-on"
            icon="share"
            look={look}
            run={share}
          />
        )}
        <Button
          action="replay"
          label="result.replay"
          icon="play"
          look={look}
          run={() => ctrl.replay()}
        />
        <Button
          action="details"
          label="result.details"
          icon="down"
          look={look}
          aria-expanded={ctrl.page.showsDetails}
          run={ctrl.page.toggleDetails}
        />
      </span>
    </div>
  );
}

/** A race shows this unasked, for its two curves. @param {{ctrl: Props["ctrl"], tell: (words: Words) => void}} props */
function More({ ctrl, tell }) {
  const translator = useTranslator();
  const { say, sayAll } = translator;
  const { study, review, honours, view } = ctrl.game;
  if (!study) return null;
  const best = honours?.personalBestMs;

  async function race() {
    const link = await ctrl.raceLink();
    const words = sentence("race.invitation", {
      seconds: Math.floor((view.result?.ms ?? 0) / 10) / 100,
    });
    if (link) tell(await shareResult(translator, { words, link }));
  }

  return (
    <>
      <Details
        study={study}
        page={ctrl.page}
        jump={(step, saving) => ctrl.replay({ step, saving })}
        more={best ? [["result.personal-best", inSeconds(translator, best)]] : []}
      >
        {view.forms.includes("race-link") && <Button action="race" label="race.share" run={race} />}
      </Details>
      {review && <p class="line">{sayAll(review.luck ?? sentence("luck.judging"))}</p>}
      {review && !review.luck && (
        <progress aria-label={say("luck.judging")} value={review.progress} />
      )}
    </>
  );
}

/** The best score stands only beside a score that could have beaten it. @type {(ctrl: Props["ctrl"], result: Props["result"]) => Words} */
function scoreOf({ page: { ledger } }, { score, unranked, race }) {
  if (race) return [race, ...sentence("result.score", { score })];
  const rival = ledger.best > score ? sentence("result.best", { best: ledger.best }) : [];
  return [...sentence("result.score", { score }), ...(unranked ? [unranked] : rival)];
}
