import { practise } from "../ledger/coaching.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { barChart, lineChart } from "./charts.js";
import { levelFilter } from "./game-list.js";

/**
 * @import { Insights, Technique, Weakness } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 * @import { MessageId } from "../ui/words.js"
 */

/**
 * Draws what Python makes of the history.
 * @param {HTMLElement} page
 * @param {import("./games.js").Desk} desk
 */
export async function insightsPage(page, { place: { voice }, ledger, attempt, visit }) {
  const first = await ledger.ask("history.insights", { level: null });
  if (!first.levels.length) return page.append(voice.say("history.none"));
  const levels = levelFilter(voice, first.levels, () =>
    attempt(async () => draw(await ledger.ask("history.insights", { level: levels.chosen() }))),
  );
  const body = h("div", { class: "stack" });
  page.append(levels.root, body);

  /** @param {{insights: Insights}} found */
  function draw({ insights }) {
    body.replaceChildren(
      ...weaknesses(voice, insights, (technique) => visit(practise(ledger, technique))),
      ...losses(voice, insights),
      ...trends(voice, insights),
    );
  }
  draw(first);
}

/** @type {(voice: Voice, insights: Insights) => Node[]} */
function trends(voice, { level, wins, compared, trends }) {
  const { say, levelName } = voice;
  if (!level || !trends.length) return [h("p", { class: "line" }, say("insights.too-few"))];
  const charts = trends.map(({ measure, points, first, last }) => {
    const value = (/** @type {number} */ value) => say(`insights.value.${measure}`, { value });
    const change =
      value(first) === value(last)
        ? say("insights.steady", { value: value(last) })
        : say("insights.change", { first: value(first), last: value(last) });
    return lineChart(voice, say(`insights.measure.${measure}`), change, points, value);
  });
  return [
    h("h3", {}, say("insights.wins", { wins, level: levelName(level) })),
    h("small", {}, say("insights.compared", { compared })),
    ...charts,
  ];
}

/** @type {(voice: Voice, insights: Insights) => Node[]} */
function losses({ say }, { losses }) {
  if (!losses.some(({ games }) => games)) return [];
  const bars = losses.map(({ loss, games }) => ({
    name: say(`insights.loss.${loss}`),
    amount: games,
    text: say("history.count", { games }),
  }));
  return [h("h3", {}, say("insights.losses")), barChart(bars)];
}

/** @type {(voice: Voice, insights: Insights, practise: (technique: Technique) => unknown) => Node[]} */
function weaknesses({ say }, { weaknesses }, practise) {
  if (!weaknesses.length) return [];
  const byGames = weaknesses[0].games > 0;
  const bar = (/** @type {Weakness} */ { technique, games, seconds }) => {
    const name = say(/** @type {MessageId} */ (`technique.${technique}`));
    const action = button(`practise-${technique}`, say("learn.practise"), () =>
      practise(technique),
    );
    action.setAttribute("aria-label", say("insights.practise", { technique: name }));
    return {
      name,
      action,
      amount: byGames ? games : seconds,
      text: say("insights.cost", { games, seconds }),
    };
  };
  return [h("h3", {}, say("insights.weaknesses")), barChart(weaknesses.map(bar))];
}
