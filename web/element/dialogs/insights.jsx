import { useState } from "preact/hooks";
import { startPuzzles, wishFor } from "../ledger/puzzles.js";
import { Button } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { BarChart, LineChart } from "./charts.jsx";
import { LevelFilter } from "./history.jsx";
import { useLoaded } from "./tasks.jsx";

/**
 * @import { Insights as Found, Technique } from "../bridge/bridge.js"
 * @import { MessageId } from "../i18n/words.js"
 */

/** What Python makes of the history. @param {import("./games.jsx").TabProps} props */
export function Insights({ page: { ledger }, tasks, edition }) {
  const { say } = useTranslator();
  const [level, choose] = useState("");
  const found = useLoaded(tasks, () => ledger.ask("history.insights", { level: level || null }), [
    level,
    edition,
  ]);
  if (!found) return null;
  if (!found.levels.length) return say("history.none");
  return (
    <>
      <LevelFilter levels={found.levels} chosen={level} choose={choose} />
      <Weaknesses
        {...found.insights}
        practise={(technique) =>
          tasks.visit(startPuzzles(ledger, wishFor("practice", { technique })))
        }
      />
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
