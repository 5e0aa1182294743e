import { sentence } from "../../i18n/words.js";
import { fiveOf } from "../../ledger/days.js";
import { ProofStepsView } from "../../proof-steps/view.jsx";
import { LOGICS } from "../../storage/choices.js";
import { Button, Switch } from "../../ui/controls.jsx";
import { today } from "../../ui/dates.js";
import { Squares } from "../../ui/progress.jsx";
import { Sentences } from "../../ui/sentences.jsx";
import { titleOf } from "../../ui/share.js";
import { useTranslator } from "../../ui/translate.js";
import { Result } from "./result.jsx";
import { Tip } from "./tip.jsx";

/**
 * @import { Translator } from "../../i18n/translator.js"
 * @import { PlayCtrl } from "./ctrl.js"
 */

const ANY = /** @type {const} */ ("any");

/** @param {{ctrl: PlayCtrl}} props */
export function PlayView({ ctrl }) {
  const translator = useTranslator();
  const { game, page, setup } = ctrl;
  const { view, undealt } = game;
  if (view.result) return <Result key={game.boardNumber} ctrl={ctrl} result={view.result} />;

  const closeHint = ctrl.commands.escape;
  const { noGuess } = setup.choices.now;
  const choosesBoard = view.untouched && !game.isUnknown && page.offers("level");
  return (
    <div class="play">
      <div class="tools">
        {choosesBoard && (
          <Switch
            name="no-guess"
            label="bar.no-guess"
            on={noGuess}
            onChange={(on) => ctrl.chooseNoGuess(on)}
          />
        )}
        <HelpButtons ctrl={ctrl} />
        <span class="best" data-figure="best">
          {page.ledger.best > 0 && translator.say("play.best", { best: page.ledger.best })}
        </span>
      </div>
      <div class="said">
        {game.steps && !game.paused ? (
          <ProofStepsView ctrl={game.steps} />
        ) : (
          <p class={game.hint || undealt ? "line strong" : "line"}>
            <Sentences words={guidance(ctrl, translator)} />
          </p>
        )}
        {closeHint && !game.paused && (
          <Button
            action="close-hint"
            label="hint.close"
            icon="close"
            look="bare quiet"
            {...closeHint}
          />
        )}
      </div>
      {setup.startup.phase === "loading" && (
        <progress aria-label={translator.say("play.progress")} value={setup.startup.progress} />
      )}
      {undealt && (
        <Button
          action="ordinary"
          label="guide.ordinary"
          look="primary"
          run={() =>
            ctrl.click({
              ...undealt.press,
              gesture: "primary",
              flagMode: false,
              allowGuesses: true,
            })
          }
        />
      )}
      {choosesBoard && noGuess && !game.waiting.length && <Grades ctrl={ctrl} />}
      <Tip ctrl={ctrl} />
      {view.status === "ready" && game.id && <Invitation ctrl={ctrl} />}
    </div>
  );
}

/** One thing to do besides the game: a newcomer's first lesson, or else today's five. @param {{ctrl: PlayCtrl}} props */
function Invitation({ ctrl }) {
  const { page } = ctrl;
  const { ledger, offers } = page;
  if (ledger.overview.isEmpty && offers("learn")) {
    const run = () => page.attempt(ledger.ask("learn.lesson", { name: null }).then(page.show));
    return <Button action="first-lesson" label="learn.offer" look="quiet offer" run={run} />;
  }
  const marks = fiveOf(ledger, today());
  if (!(offers("puzzles") && ctrl.game.view.untouched) || !marks.includes(".")) return null;
  return (
    <Button
      action="five"
      label="puzzles.today"
      look="invitation"
      run={() => ctrl.openFive(today())}
    >
      <Squares marks={marks} />
    </Button>
  );
}

/** Before the first reveal they have nothing to do, and would only crowd the first screen. @param {{ctrl: PlayCtrl}} props */
function HelpButtons({ ctrl: { commands, game, page } }) {
  return /** @type {const} */ (["hint", "odds", "undo"])
    .filter((name) => commands[name].enabled || (game.playing && page.offers("help")))
    .map((name) => (
      <Button
        key={name}
        action={name}
        label={`tool.${name}`}
        icon={name}
        look="quiet"
        {...commands[name]}
      />
    ));
}

/** @param {{ctrl: PlayCtrl}} props */
function Grades({ ctrl }) {
  const { say } = useTranslator();
  const chosen = ctrl.setup.choices.now.logic;
  return (
    <fieldset class="grading" aria-label={say("logic.name")}>
      <div class="tools">
        <span aria-hidden="true">{say("logic.name")}</span>
        {LOGICS.map((logic) => ({ logic, name: logic || ANY })).map(({ logic, name }) => (
          <Button
            key={logic}
            action={`logic-${name}`}
            label={`logic.${name}`}
            on={logic === chosen}
            run={() => ctrl.newGame({ logic })}
          />
        ))}
      </div>
      <p class="line">{say("logic.note", { logic: chosen })}</p>
    </fieldset>
  );
}

/** The most pressing of the things that there are to say. @type {(ctrl: PlayCtrl, translator: Translator) => import("../../i18n/words.js").Words} */
function guidance({ game, setup, opening, canBringBack }, translator) {
  const { view, undealt, remark } = game;
  const { phase } = setup.startup;
  if (phase === "failed") return [];
  if (opening || (game.isUnknown && phase !== "idle")) return sentence("play.opening");
  if (phase === "loading") return sentence("play.loading");
  if (undealt) return undealt.cause;
  if (game.paused || game.isUnknown) return [];
  if (remark) return [...remark.words, ...sentence("hint.again")];
  if (game.odds) return sentence("hint.odds-key");
  if (!view.guidance)
    return game.id && setup.choices.now.noGuess ? sentence("guide.may-need-guess") : [];
  const { attempt, level, day } = view;
  return [
    ...(attempt
      ? sentence("guide.daily", { title: titleOf(translator, level, day), attempt })
      : []),
    view.guidance,
    ...(canBringBack ? sentence("guide.bring-back") : []),
  ];
}
