import { ask } from "../engine/ask.js";
import { isResult, markOf } from "../ledger/days.js";
import { button, enable } from "../ui/controls.js";
import { dateOf, dayOf, today, watchDay } from "../ui/dates.js";
import { focusedIn, h, setText, show } from "../ui/dom.js";
import { figures, toSeconds } from "../ui/figures.js";
import { ARROWS } from "../ui/later-icons.js";
import { passOn, titleOf } from "../ui/passing-on.js";
import { addStyles } from "../ui/styles.js";
import css from "./daily.css";
import { outcome, showDialog } from "./dialog.js";

const SIGNS = { new: "", begun: "…", won: "✓", helped: "(✓)", lost: "✕" };
const A_MONDAY = 1; // of January 2024

addStyles(css);

/**
 * Today's board, and a calendar of the days before.
 * @param {import("./dialog.js").Place} place
 * @param {import("../ledger/ledger.js").Ledger} ledger
 * @param {(day: string) => unknown} play
 */
export function showDaily(place, ledger, play) {
  const { voice } = place;
  const { say } = voice;
  const [runs, month] = [0, 1].map(() => h("div", { class: "stack" }));
  const [heading, status] = [h("strong"), h("span")];
  const go = button("play-daily", "", () => {
    dialog.close();
    play(chosen);
  });
  const boast = async () => {
    const title = titleOf(voice, { level: "daily", day: chosen });
    return passOn(voice, await ask("history.boast", { record, title }));
  };
  const share = button("share-daily", say("result.pass-on"), () => result.attempt(boast), {
    look: "primary",
  });
  const card = h(
    "div",
    { class: "stack" },
    h("p", {}, heading, h("br"), status),
    h("div", { class: "tools" }, go, share),
  );
  const result = outcome(place.voice);
  const dialog = showDialog(place, say("daily.title"), card, result.root, month, runs);
  let chosen = today();
  let shownMonth = new Date();
  /** The moves of the chosen day's result. @type {string | null} */
  let record = null;

  /** The card stands at once, and gains its time and Share when Python has answered. */
  async function drawDay() {
    const [day, marks] = [chosen, JSON.stringify(ledger.standing.months)];
    record = null;
    drawCard();
    const rows = (await ledger.ofDay(day)).map(({ text }) => text);
    const { run, result: game } = await ledger.ask("history.calendar", { asOf: today(), rows });
    const kept = game && (await ledger.record(game.id).catch(() => null));
    if (day !== chosen) return;
    record = kept;
    drawCard(game?.ms);
    if (marks !== JSON.stringify(ledger.standing.months)) drawMonth(shownMonth);
    runs.replaceChildren(
      figures([
        [say("daily.run"), run.now],
        [say("daily.longest-run"), run.longest],
      ]),
    );
  }

  /** @param {number} [ms] */
  function drawCard(ms) {
    const ending = markOf(ledger, chosen);
    const time = ms === undefined ? "no" : "yes";
    setText(heading, voice.write("fullDay", dateOf(chosen)));
    setText(status, say("daily.status", { ending, time, seconds: toSeconds(ms ?? 0) }));
    setText(go.children[0], say("daily.play", { ending }));
    go.classList.toggle("primary", !isResult(ending));
    show(share, record);
  }

  /** @param {Date} shown any day of the month */
  function drawMonth(shown) {
    shownMonth = shown;
    const dayNumber = (/** @type {number} */ number, months = 0) =>
      new Date(shown.getFullYear(), shown.getMonth() + months, number, 12);
    const [back, forward] = /** @type {const} */ (["back", "forward"]).map((way, at) =>
      button(`month-${way}`, say(`daily.month-${way}`), () => drawMonth(dayNumber(1, 2 * at - 1)), {
        icon: ARROWS[way],
        look: "bare quiet",
      }),
    );
    enable(forward, dayOf(dayNumber(1, 1)) <= today());
    const weekdays = Array.from({ length: 7 }, (_, at) =>
      h(
        "small",
        { "aria-hidden": "true" },
        voice.write("weekday", new Date(2024, 0, A_MONDAY + at)),
      ),
    );
    const days = Array.from({ length: dayNumber(0, 1).getDate() }, (_, at) =>
      dayButton(dayNumber(at + 1)),
    );
    days[0].style.gridColumn = String(dayNumber(1).getDay() || 7);
    const stop = days.find((day) => day.getAttribute("aria-pressed") === "true") ?? days[0];
    for (const day of days) day.tabIndex = day === stop ? 0 : -1;
    const action = focusedIn(month)?.getAttribute("data-action");
    month.replaceChildren(
      h("div", { class: "month" }, back, h("h3", {}, voice.write("month", shown)), forward),
      h("div", { class: "days", onkeydown: moveFocus }, ...weekdays, ...days),
    );
    /** @type {HTMLElement | null} */ (month.querySelector(`[data-action="${action}"]`))?.focus();
  }

  /** @param {Date} date */
  function dayButton(date) {
    const day = dayOf(date);
    const ending = markOf(ledger, day);
    const root = button(`day-${day}`, String(date.getDate()), () => {
      chosen = day;
      result.attempt(drawDay);
      drawMonth(date);
    });
    root.append(h("small", {}, SIGNS[ending]));
    root.dataset.ending = ending;
    root.setAttribute(
      "aria-label",
      say("daily.day", { date: voice.write("fullDay", date), ending }),
    );
    root.setAttribute("aria-pressed", String(day === chosen));
    enable(root, day <= today());
    return root;
  }

  /** The days are one stop for Tab, and the arrows move among them. @param {KeyboardEvent} event */
  function moveFocus(event) {
    const days = /** @type {HTMLElement[]} */ ([...month.querySelectorAll(".days button")]);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    if (!step) return;
    event.preventDefault();
    days[days.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  }

  dialog.classList.add("high");
  drawMonth(shownMonth);
  result.attempt(drawDay);
  go.focus();
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  watchDay(() => {
    chosen = today();
    drawMonth(new Date());
    result.attempt(drawDay);
  }, open.signal);
}
