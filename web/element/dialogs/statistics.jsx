import { useState } from "preact/hooks";
import { toSeconds } from "../i18n/formats.js";
import { sentence } from "../i18n/words.js";
import { Dropdown } from "../ui/controls.jsx";
import { today } from "../ui/dates.js";
import { Figures } from "../ui/figures.jsx";
import { useTranslator } from "../ui/translate.js";
import { Backup, RemoveArchive } from "./backup.jsx";
import { LineChart } from "./charts.jsx";
import { categoryName } from "./history.jsx";
import { useLoaded } from "./tasks.jsx";

/** @import { Category } from "../bridge/bridge.js" */

/** The totals, and the backup of everything. @param {import("./games.jsx").TabProps} props */
export function Statistics(props) {
  const { say, sayAll } = useTranslator();
  const [{ ledger }, { play }, { gamesOf }] = [props, props.page, props.page.dialogs];
  const load = () => ledger.ask("history.statistics", { asOf: today() });
  const { categories } = useLoaded(props.tasks, load, [props.edition]) ?? {};
  if (!categories) return null;
  return (
    <>
      {ledger.trouble && (
        <small>{sayAll([...ledger.trouble.words, ...sentence("ledger.waits")])}</small>
      )}
      {gamesOf === null && <Figures figures={[["statistics.best", ledger.best || "–"]]} />}
      {categories.length ? (
        <Categories categories={categories} level={play.game.view.name} />
      ) : (
        say("statistics.none")
      )}
      {gamesOf === null ? <Backup {...props} /> : <RemoveArchive {...props} player={gamesOf} />}
    </>
  );
}

/** One at a time, starting with the level in play. @param {{categories: Category[], level: string}} props */
function Categories({ categories, level }) {
  const translator = useTranslator();
  const [chosen, choose] = useState("");
  const keyOf = (/** @type {Category} */ it) => `${it.level}/${it.style}`;
  const shown =
    categories.find((it) => keyOf(it) === chosen) ??
    categories.find((it) => it.level === level) ??
    categories[0];
  return (
    <div class="stack">
      <Dropdown
        name="category"
        aria-label={translator.say("statistics.category")}
        value={keyOf(shown)}
        choose={choose}
      >
        {categories.map((it) => (
          <option key={keyOf(it)} value={keyOf(it)}>
            {categoryName(
              translator,
              translator.levelName(it.level),
              it.style,
              it.level === "daily",
            )}
          </option>
        ))}
      </Dropdown>
      <Totals {...shown} />
    </div>
  );
}

/** @param {Category} props */
function Totals({ played, won, streak, days, bestMs, recent }) {
  const { say } = useTranslator();
  const time = (/** @type {number} */ ms) => say("result.seconds", { seconds: toSeconds(ms) });
  /** @type {import("../ui/figures.jsx").Figure[]} */
  const counts = [
    ["statistics.played", played],
    ["statistics.won", say("statistics.won-share", { won, share: won / played })],
  ];
  if (streak)
    counts.push(["statistics.streak", streak.now], ["statistics.best-streak", streak.longest]);
  if (days) counts.push(["daily.run", days.now], ["daily.longest-run", days.longest]);
  return (
    <div class="stack">
      <Figures figures={counts} />
      {bestMs.length > 0 && (
        <Figures figures={[["statistics.best-times", bestMs.map(time).join(" · ")]]} />
      )}
      {recent.length > 1 && (
        <LineChart
          title={say("statistics.chart", { count: recent.length })}
          points={recent}
          inWords={time}
        />
      )}
    </div>
  );
}
