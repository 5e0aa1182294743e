import { Refusal } from "../engine/refusal.js";
import { importBackup, saveBackup } from "../ledger/backup.js";
import { DatabaseError } from "../storage/database.js";
import { button, dropdown } from "../ui/controls.js";
import { today } from "../ui/dates.js";
import { h } from "../ui/dom.js";
import { figures, inSeconds } from "../ui/figures.js";
import { filePicker } from "../ui/files.js";
import { sentence } from "../ui/words.js";
import { lineChart } from "./charts.js";
import { confirm } from "./dialog.js";
import { categoryName } from "./game-list.js";

/**
 * @import { Category } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 * @import { Desk } from "./games.js"
 */

/**
 * The totals, and the backup of everything.
 * @param {HTMLElement} page
 * @param {Desk} desk
 */
export async function statisticsPage(page, desk) {
  const { place, ledger, choices, attempt, refresh, level } = desk;
  const { voice } = place;
  const { say, sayAll } = voice;

  async function reset() {
    if (!(await confirm(place, "reset"))) return;
    choices.choose({ gamesAtBackup: 0 });
    desk.savedGames.markAllFiled();
    await attempt(() => ledger.erase().catch(saying("backup.not-erased")).finally(refresh));
  }

  const save = () =>
    attempt(async (showProgress) => {
      const lack = await saveBackup(ledger, (share) => showProgress(say("backup.saving"), share));
      if (lack.length) throw new Refusal({ kind: "IncompleteBackup", words: lack });
      choices.choose({ gamesAtBackup: ledger.standing.games });
    });

  const picker = filePicker((file) => importFile(desk, file));
  const { categories } = await ledger.ask("history.statistics", { asOf: today() });
  page.append(
    figures([[say("statistics.best"), ledger.best || "–"]]),
    categories.length ? browser(voice, categories, level) : say("statistics.none"),
    h("h3", {}, say("backup.title")),
    h("small", {}, say("backup.note")),
    h(
      "div",
      { class: "tools" },
      button("export", say("backup.export"), save),
      button("import", say("backup.import"), () => picker.click()),
      button("reset", say("backup.reset"), reset, { look: "last" }),
      picker,
    ),
  );
  const { trouble } = ledger;
  if (trouble)
    page.prepend(h("small", {}, sayAll([...trouble.words, ...sentence("ledger.waits")])));
}

/** @type {(desk: Desk, file: Blob) => Promise<void>} */
export function importFile({ place: { voice }, ledger, attempt, refresh }, file) {
  return attempt(async (showProgress) => {
    const onProgress = (/** @type {number} */ share) =>
      showProgress(voice.say("backup.importing"), share);
    await importBackup(ledger, file, onProgress).catch(saying("backup.not-imported"));
    await refresh();
    return voice.say("backup.imported");
  });
}

/**
 * For `catch`: puts what could not be done in front of the database's cause.
 * @param {import("../ui/words.js").MessageId} failure
 */
const saying = (failure) => (/** @type {unknown} */ error) => {
  if (!(error instanceof DatabaseError)) throw error;
  throw new Refusal({ kind: error.kind, words: [...sentence(failure), ...error.words] });
};

/**
 * One category at a time, starting with the level in play.
 * @param {Voice} voice
 * @param {Category[]} table
 * @param {string} level
 */
function browser(voice, table, level) {
  const options = table.map(({ level, style }) =>
    h("option", {}, categoryName(voice, voice.levelName(level), style, level === "daily")),
  );
  const select = h(
    "select",
    { name: "category", "aria-label": voice.say("statistics.category") },
    ...options,
  );
  const details = h("div", { class: "stack" });
  const draw = () => details.replaceChildren(...describe(voice, table[select.selectedIndex]));
  select.selectedIndex = Math.max(
    0,
    table.findIndex((category) => category.level === level),
  );
  select.addEventListener("change", draw);
  draw();
  return h("div", { class: "stack" }, dropdown(select), details);
}

/** @type {(voice: Voice, category: Category) => Node[]} */
function describe(voice, { played, won, streak, days, bestMs, recent }) {
  const { say } = voice;
  const time = (/** @type {number} */ ms) => inSeconds(voice, ms);
  /** @type {Parameters<typeof figures>[0]} */
  const counts = [
    [say("statistics.played"), played],
    [say("statistics.won"), say("statistics.won-share", { won, share: won / played })],
  ];
  if (streak)
    counts.push(
      [say("statistics.streak"), streak.now],
      [say("statistics.best-streak"), streak.longest],
    );
  if (days) counts.push([say("daily.run"), days.now], [say("daily.longest-run"), days.longest]);
  const times = bestMs.length
    ? [figures([[say("statistics.best-times"), bestMs.map(time).join(" · ")]])]
    : [];
  const title = say("statistics.chart", { count: recent.length });
  return [
    figures(counts),
    ...times,
    ...(recent.length > 1 ? [lineChart(voice, title, "", recent, time)] : []),
  ];
}
