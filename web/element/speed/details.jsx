import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/controls.jsx";
import { Figures } from "../ui/figures.jsx";
import { useTranslator } from "../ui/translate.js";
import { Graph } from "./graph.jsx";

/**
 * @import { Clicks, Figures as Counted, ShownSaving, Spent } from "../bridge/bridge.js"
 * @import { SpeedStudy } from "../bridge/speed-study.js"
 * @import { MessageId } from "../i18n/words.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Figure } from "../ui/figures.jsx"
 */

/**
 * @typedef {object} Props
 * @property {SpeedStudy} study
 * @property {{redraw(): void, report(error: unknown): void, attempt(task: Promise<unknown>): unknown, show(start: {mode: string}): void}} page
 * @property {(step: number, saving?: ShownSaving) => unknown} jump to that moment of the replay
 * @property {number} [nowMs] of a replay
 * @property {Figure[]} [more]
 * @property {import("preact").ComponentChildren} [children] further buttons
 */

const KINDS = /** @type {const} */ (["left", "right", "clearing", "wasted"]);

/** The experts' figures of a finished game, and where its seconds went. @param {Props} props */
export function Details({ study, page, jump, nowMs, more = [], children }) {
  const translator = useTranslator();
  const { say, sayAll } = translator;
  useLayoutEffect(() => {
    let isShown = true;
    study.run(() => isShown, page.redraw).catch(page.report);
    return () => {
      isShown = false;
    };
  }, [study]);
  const { report, spent, route } = study;
  if (!report) return null;
  const { saving, estimateMs } = report;
  const figures = figuresOf(translator, report.figures);
  if (estimateMs) figures.push(["speed.estimate", inSeconds(translator, estimateMs)]);
  if (report.hasNoFlags) figures.push(["speed.style", say("speed.nf"), "meaning.nf"]);
  return (
    <div class="details">
      <Figures figures={[...figures, ...more]} />
      <Graph report={report} nowMs={nowMs} jump={jump} />
      {saving && (
        <p class="line strong">
          {sayAll(saving.remark.words)}{" "}
          <Button
            action="show-saving"
            label="steps.show"
            look="quiet offer"
            run={() => jump(saving.step, saving)}
          />
        </p>
      )}
      <ClickTable played={report.clicks} route={report.hasRoute && route} />
      <div class="tools">
        {report.hasRoute && (
          <Button
            action="watch-route"
            label="speed.watch-route"
            enabled={route !== null}
            run={() => page.attempt(study.watchRoute().then(page.show))}
          />
        )}
        {children}
      </div>
      {spent && spent.length > 0 && <Seconds spent={spent} />}
    </div>
  );
}

/** Cut to hundredths, as the clock cuts to seconds. @type {(translator: Translator, ms: number) => string} */
export const inSeconds = ({ say }, ms) =>
  say("speed.seconds", { seconds: Math.floor(ms / 10) / 100 });

/** @type {(translator: Translator, counted: Counted) => Figure[]} */
export function figuresOf(translator, { ms, solved, bbbv, clicks, perSecond, efficiency }) {
  const { say } = translator;
  const part = solved === bbbv ? bbbv : say("result.part-solved", { solved, bbbv });
  const speed = perSecond === null ? "–" : say("result.per-second", { rate: perSecond });
  const share = efficiency === null ? "–" : say("result.share", { share: efficiency });
  return [
    ["result.time", inSeconds(translator, ms)],
    ["result.bbbv", part, "meaning.bbbv"],
    ["result.speed", speed, "meaning.speed"],
    ["result.efficiency", share, "meaning.efficiency"],
    ["speed.clicks", clicks],
  ];
}

/** @param {{played: Clicks, route: Clicks | null | false}} props `route` is null while it is looked for */
function ClickTable({ played, route }) {
  const { say } = useTranslator();
  /** @type {(name: MessageId, clicks: Clicks | null) => import("preact").VNode} */
  const row = (name, clicks) => (
    <tr>
      <th scope="row">{say(name)}</th>
      <td>{clicks ? clicks.left + clicks.right + clicks.clearing : "…"}</td>
      {KINDS.map((kind) => (
        <td key={kind}>{clicks?.[kind]}</td>
      ))}
    </tr>
  );
  return (
    <table class="clicks" aria-label={say("speed.clicks")}>
      <tr>
        <td />
        <th scope="col">{say("speed.all")}</th>
        {KINDS.map((kind) => (
          <th key={kind} scope="col">
            {say(`speed.${kind}`)}
          </th>
        ))}
      </tr>
      {row("speed.played", played)}
      {route !== false && row("speed.route", route)}
    </table>
  );
}

/** @param {{spent: Spent[]}} props */
function Seconds({ spent }) {
  const { say } = useTranslator();
  const most = Math.max(...spent.map(({ ms }) => ms));
  return (
    <ul class="bars" aria-label={say("speed.spent")}>
      {spent.map(({ technique, moves, ms }) => (
        <li key={technique}>
          <div>
            <span>{say(/** @type {MessageId} */ (`technique.${technique}`))}</span>{" "}
            <small>{say("speed.spent-on", { seconds: ms / 1000, moves })}</small>
            <progress max={most} value={ms} aria-hidden="true" />
          </div>
        </li>
      ))}
    </ul>
  );
}
