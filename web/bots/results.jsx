import { BOARDS } from "#build";
import { Button, Dropdown } from "../element/ui/controls.jsx";
import { useTranslator } from "../element/ui/translate.js";
import { GAME_COUNTS } from "./ctrl.js";
import { LOSSES } from "./reports.js";
import { Printed, Turns } from "./turns.jsx";

/**
 * @import { Tally } from "./reports.js"
 * @import { Run } from "./run.js"
 * @import { Props } from "./view.jsx"
 */

/** @param {Props} props */
export function RunBar({ ctrl }) {
  const { say, levelName } = useTranslator();
  const { runner } = ctrl;
  return (
    <div class="tools">
      <Button action="run" label="workshop.run" icon="play" look="primary" run={ctrl.run} />
      <Button
        action="stop"
        label="workshop.stop"
        icon="stop"
        enabled={Boolean(runner.shown?.isOn)}
        run={() => runner.stop()}
      />
      <Button action="watch" label="workshop.watch-one" run={() => ctrl.watchOne()} />
      <span class="choices">
        <Dropdown
          name="level"
          aria-label={say("bar.level")}
          value={ctrl.level}
          choose={(level) => ctrl.set({ level })}
        >
          {Object.keys(BOARDS.levels).map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </Dropdown>
        <Dropdown
          name="games"
          aria-label={say("bar.games")}
          value={ctrl.games}
          choose={(games) => ctrl.set({ games: Number(games) })}
        >
          {GAME_COUNTS.map((games) => (
            <option key={games} value={games}>
              {say("workshop.games", { games })}
            </option>
          ))}
        </Dropdown>
      </span>
    </div>
  );
}

/** @param {Props & {goTo: (line: number) => void}} props */
export function Results({ ctrl, goTo }) {
  const { say, levelName } = useTranslator();
  const { shown: run, watched, progress, failure } = ctrl.runner;
  const done =
    run?.phase === "starting" ? progress : (run?.tally?.games ?? 0) / (run?.job.games ?? 1);
  return (
    <section
      class="card results"
      aria-label={say("workshop.results")}
      aria-busy={run?.isOn}
      hidden={Boolean(failure)}
    >
      {run && (
        <small>
          {run.job.name} · {levelName(run.job.level)}
        </small>
      )}
      <p role="status" class="status">
        <Status run={run} />
      </p>
      {run?.isOn && <progress aria-label={say("play.progress")} value={done} />}
      {run?.phase === "no-play" && <code>def play(position):</code>}
      {run?.raised && <Raised ctrl={ctrl} raised={run.raised} goTo={goTo} />}
      {watched && <Turns key={watched} ctrl={ctrl} run={watched} />}
      {!watched && run?.tally && run.tally.losses.raised < run.tally.games && (
        <Score ctrl={ctrl} tally={run.tally} hintsRate={run.hintsRate} />
      )}
      {!watched && run && <Printed lines={run.printed} limit={run.printLimit} />}
    </section>
  );
}

/** It does not change with each game, since a screen reader says it. @param {{run: Run | null}} props */
function Status({ run }) {
  const { say } = useTranslator();
  if (!run) return say("workshop.begin");
  const { phase, tally, finish, job } = run;
  if (phase === "slow") return say("workshop.slow", { seconds: run.limitSeconds });
  if (phase !== "done") return say(`workshop.${phase}`);
  if (finish)
    return say("workshop.game", { seed: finish.seed, ending: say(`ending.${finish.kind}`) });
  if (!tally) return say("workshop.no-game");
  const { wins, games } = tally;
  return say(games < (job.games ?? 0) ? "workshop.gave-up" : "workshop.won", { wins, games });
}

/** @param {Props & {raised: import("./reports.js").Raised, goTo: (line: number) => void}} props */
function Raised({ ctrl, raised: { text, line }, goTo }) {
  const { say } = useTranslator();
  return (
    <div class="raised" role="alert">
      {!line && <p>{say("workshop.no-move")}</p>}
      <code lang="en">{text}</code>
      {line !== null && (
        <Button
          action="go-to-line"
          look="quiet"
          enabled={ctrl.errorLine !== null}
          run={() => goTo(line)}
        >
          {say("workshop.line", { line })}
        </Button>
      )}
    </div>
  );
}

/** @param {Props & {tally: Tally, hintsRate: number}} props */
function Score({ ctrl, tally, hintsRate }) {
  const { say, format } = useTranslator();
  const { rate, interval, losses, worst, games } = tally;
  const [low, high] = interval.map((end) => format("tenths", end));
  const kinds = LOSSES.filter((kind) => losses[kind]);
  return (
    <>
      <dl class="rates">
        <Rate name={say("workshop.your-bot")} rate={rate} interval={interval} />
        {ctrl.rateBefore !== null && <Rate name={say("workshop.before")} rate={ctrl.rateBefore} />}
        <Rate name={say("workshop.hints")} rate={hintsRate} />
      </dl>
      <small>{say("workshop.interval", { games, low, high })}</small>
      {kinds.length > 0 && <h2>{say("workshop.losses")}</h2>}
      <dl class="losses">
        {kinds.map((kind) => (
          <div key={kind} data-loss={kind}>
            <dt>
              <b>{say(`ending.${kind}`)}</b> <small>{say(`ending.${kind}.meaning`)}</small>
            </dt>
            <dd>{format("number", losses[kind])}</dd>
          </div>
        ))}
      </dl>
      {worst.length > 0 && <h2>{say("workshop.worst")}</h2>}
      <ul class="worst">
        {worst.map(({ seed, kind, link }) => (
          <li key={seed}>
            <span id={`game-${seed}`}>
              {say("workshop.game", { seed, ending: say(`ending.${kind}`) })}
            </span>
            <Button
              action="watch-game"
              label="workshop.watch"
              look="quiet"
              aria-describedby={`game-${seed}`}
              run={() => ctrl.watchAgain(seed)}
            />
            <Button
              action="replay"
              label="workshop.verdict"
              look="quiet"
              aria-describedby={`game-${seed}`}
              enabled={Boolean(link)}
              run={() => ctrl.openReplay(link)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {{name: string, rate: number, interval?: number[]}} props */
function Rate({ name, rate, interval }) {
  const { format } = useTranslator();
  const [low, high] = interval ?? [rate, rate];
  return (
    <div class={interval ? "own" : ""} style={{ "--rate": rate, "--low": low, "--high": high }}>
      <dt>{name}</dt>
      <dd>{format("tenths", rate)}</dd>
    </div>
  );
}
