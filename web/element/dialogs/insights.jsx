import { useState } from "preact/hooks";
import { seriesOptions, startPuzzles } from "../modes/series.js";
import { Button, Dropdown } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { BarChart, LineChart } from "./charts.jsx";
import { LevelFilter } from "./history.jsx";
import { useLoaded } from "./tasks.jsx";

/**
 * @import { Insights as Found, Technique } from "../bridge/bridge.js"
 * @import { MessageId } from "../i18n/words.js"
 */

/** What Python makes of the history. @param {import("./games.jsx").TabProps} props */
export function Insights({ page, ledger, tasks, edition }) {
  const { say } = useTranslator();
  const [level, choose] = useState("");
  const found = useLoaded(tasks, () => ledger.ask("history.insights", { level: level || null }), [
    level,
    edition,
  ]);
  if (!found) return null;
  if (!found.levels.length) return say("history.none");
  /** @type {(kind: "practice" | "drill", technique: Technique) => unknown} */
  const start = (kind, technique) =>
    tasks.visit(
      startPuzzles(ledger, seriesOptions(kind, { technique, player: page.dialogs.gamesOf })),
    );
  return (
    <>
      <LevelFilter levels={found.levels} chosen={level} choose={choose} />
      <Weaknesses {...found.insights} practise={(technique) => start("practice", technique)} />
      <Gaps {...found.insights} drill={(technique) => start("drill", technique)} />
      <Losses {...found.insights} />
      <Trends {...found.insights} />
    </>
  );
}

/** @param {Found & {practise: (technique: Technique) => unknown}} props */
function Weaknesses({ weaknesses, practise }) {
  const { say } = useTranslator();
  if (!weaknesses.length) return null;
  const bars = weaknesses.map(({ technique, games, seconds }) => {
    const name = say(/** @type {MessageId} */ (`technique.${technique}`));
    const label = say("insights.practise", { technique: name });
    return {
      name,
      amount: weaknesses[0].games > 0 ? games : seconds,
      text: say("insights.cost", { games, seconds }),
      action: (
        <Button
          action={`practise-${technique}`}
          label="learn.practise"
          aria-label={label}
          run={() => practise(technique)}
        />
      ),
    };
  });
  return <BarChart title={say("insights.weaknesses")} bars={bars} />;
}

/** @param {Found & {drill: (technique: Technique) => unknown}} props */
function Gaps({ gaps, slowest, drill }) {
  const { say } = useTranslator();
  const [chosen, choose] = useState("");
  if (!gaps.length) return null;
  const nameOf = (/** @type {Technique} */ it) => say(/** @type {MessageId} */ (`technique.${it}`));
  const bars = gaps.map(({ technique, moves, ms }) => ({
    name: nameOf(technique),
    amount: ms,
    text: say("insights.gap-of", { ms, moves }),
  }));
  const drawn = gaps.filter(({ points }) => points.length > 1);
  const shown = drawn.find(({ technique }) => technique === (chosen || slowest)) ?? drawn[0];
  return (
    <>
      <BarChart title={say("insights.gaps")} bars={bars} />
      {slowest && (
        <Button action="drill" icon="clock" run={() => drill(slowest)}>
          {say("insights.drill", { technique: nameOf(slowest) })}
        </Button>
      )}
      {shown && (
        <>
          <Dropdown
            name="technique"
            aria-label={say("insights.technique")}
            value={shown.technique}
            choose={choose}
          >
            {drawn.map(({ technique }) => (
              <option key={technique} value={technique}>
                {nameOf(technique)}
              </option>
            ))}
          </Dropdown>
          <LineChart
            title={nameOf(shown.technique)}
            points={shown.points}
            inWords={(ms) => say("insights.gap", { ms })}
          />
        </>
      )}
    </>
  );
}

/** @param {Found} props */
function Losses({ losses }) {
  const { say } = useTranslator();
  if (!losses.some(({ games }) => games)) return null;
  const bars = losses.map(({ loss, games }) => ({
    name: say(`insights.loss.${loss}`),
    amount: games,
    text: say("history.count", { games }),
  }));
  return <BarChart title={say("insights.losses")} bars={bars} />;
}

/** @param {Found} props */
function Trends({ level, wins, compared, trends }) {
  const { say, levelName } = useTranslator();
  if (!level || !trends.length) return <p class="line">{say("insights.too-few")}</p>;
  return (
    <>
      <h3>{say("insights.wins", { wins, level: levelName(level) })}</h3>
      <small>{say("insights.compared", { compared })}</small>
      {trends.map(({ measure, points, first, last }) => {
        const inWords = (/** @type {number} */ value) =>
          say(`insights.value.${measure}`, { value });
        const change =
          inWords(first) === inWords(last)
            ? say("insights.steady", { value: inWords(last) })
            : say("insights.change", { first: inWords(first), last: inWords(last) });
        return (
          <LineChart
            key={measure}
            title={say(`insights.measure.${measure}`)}
            summary={change}
            points={points}
            inWords={inWords}
          />
        );
      })}
    </>
  );
}
