import { useState } from "preact/hooks";
import { toSeconds } from "../../i18n/formats.js";
import { sentence } from "../../i18n/words.js";
import { Button } from "../../ui/controls.jsx";
import { Figures } from "../../ui/figures.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { shareResult, titleOf } from "../../ui/share.js";
import { useTranslator } from "../../ui/translate.js";

/**
 * @import { Words } from "../../i18n/words.js"
 * @import { Figure } from "../../ui/figures.jsx"
 * @typedef {{ctrl: import("./ctrl.js").PlayCtrl, result: import("../../bridge/bridge.js").Result}} Props
 */

/** Under the board once the game has ended. @param {Props} props */
export function Result({ ctrl, result }) {
  const translator = useTranslator();
  const { say, sayAll } = translator;
  const [told, tell] = useState(/** @type {Words} */ ([]));
  const { game } = ctrl;
  const { view, review, remark } = game;
  const won = view.status === "won";
  const title = titleOf(translator, view.name, view.day, game.honours?.isRepeat);
  const happened = review ? (review.luck ?? sentence("luck.judging")) : (remark?.words ?? []);

  async function share() {
    const text = await ctrl.resultToShare(title);
    if (text) tell(await shareResult(translator, text));
  }

  const backUp = async () => tell((await ctrl.backUp()) ?? []);

  return (
    <div class="result" part="result">
      <p class="headline">
        {won ? (
          <Win ctrl={ctrl} result={result} title={title} />
        ) : (
          <strong>{say("result.lost")}</strong>
        )}
      </p>
      <div class="tools">
        <Button
          action="play-again"
          label="bar.new-game"
          look="primary"
          run={() => ctrl.newGame()}
        />
        <Button
          action="replay"
          label="result.replay"
          icon="play"
          look="quiet"
          run={() => ctrl.replay()}
        />
        {!view.day && (
          <Button
            action="retry"
            label="result.retry"
            icon="again"
            look="quiet"
            run={() => ctrl.retry()}
          />
        )}
        {ctrl.commands.undo.enabled && (
          <Button
            action="undo-loss"
            label="tool.undo"
            icon="undo"
            look="quiet"
            run={ctrl.commands.undo.run}
          />
        )}
        {(won || view.day) && (
          <Button
            action="share-result"
            label="result.pass-on"
            icon="share"
            look="quiet"
            run={share}
          />
        )}
      </div>
      <p class="shared" aria-live="polite">
        {told.length > 0 && sayAll(told)}
      </p>
      <p class="line strong">
        <span aria-live="polite">
          <Sentences words={result.unranked ? [...happened, result.unranked] : happened} />
        </span>{" "}
        {!won && (
          <Button
            action="show-me"
            label="steps.show"
            look="quiet offer"
            run={() => ctrl.replay(true)}
          />
        )}
      </p>
      {review && !review.luck && (
        <progress aria-label={say("luck.judging")} value={review.progress} />
      )}
      <Figures figures={figuresOf(translator, result, won)} />
      {game.offersBackup && (
        <p class="line">
          {say("backup.offer")}{" "}
          <Button action="back-up" label="backup.save" look="quiet offer" run={backUp} />
        </p>
      )}
    </div>
  );
}

/** @param {Props & {title: string}} props */
function Win({ ctrl: { game, page }, result, title }) {
  const { say } = useTranslator();
  const { isBestScore, isPersonalBest, personalBestMs } = game.honours ?? {};
  const personal = personalBestMs
    ? say("result.personal-best", { seconds: toSeconds(personalBestMs) })
    : game.view.day && title;
  // The best score stands only beside a score that could have beaten it.
  const rival =
    !result.unranked && page.ledger.best > 0 && say("play.best", { best: page.ledger.best });
  return (
    <>
      <span>
        <strong>{say("result.won")}</strong>
        <span data-figure="time">{say("result.seconds", { seconds: toSeconds(result.ms) })}</span>
        <span class={isPersonalBest ? "best beaten" : "best"} data-figure="personal-best">
          {isPersonalBest ? say("result.new-personal-best") : personal}
        </span>
      </span>
      <span>
        <span data-figure="score">{say("result.score", { score: result.score })}</span>
        <span class={isBestScore ? "best beaten" : "best"}>
          {isBestScore ? say("result.new-best") : rival}
        </span>
      </span>
    </>
  );
}

/** @type {(translator: import("../../i18n/translator.js").Translator, result: Props["result"], won: boolean) => Figure[]} */
function figuresOf({ say }, { ms, solved, bbbv, perSecond, efficiency }, won) {
  /** @type {Figure[]} */
  const figures = [
    ["result.time", say("result.seconds", { seconds: toSeconds(ms) })],
    [
      "result.bbbv",
      solved === bbbv ? bbbv : say("result.part-solved", { solved, bbbv }),
      "meaning.bbbv",
    ],
    [
      "result.speed",
      perSecond === null ? "–" : say("result.per-second", { rate: perSecond }),
      "meaning.speed",
    ],
    ["result.efficiency", say("result.share", { share: efficiency }), "meaning.efficiency"],
  ];
  return figures.slice(won ? 1 : 0);
}
