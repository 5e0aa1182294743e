import { ask } from "../engine/ask.js";
import { Archive } from "../storage/archive.js";
import { firstTry as storedTry } from "../storage/dailies.js";
import { storesOf } from "../storage/standing.js";
import { button, enable } from "../ui/controls.js";
import { dateOf, dayOf, today } from "../ui/dates.js";
import { focusedIn, h } from "../ui/dom.js";
import { figures, toSeconds } from "../ui/figures.js";
import { ARROWS } from "../ui/later-icons.js";
import { passOn, titleOf } from "../ui/passing-on.js";
import { addStyles } from "../ui/styles.js";
import css from "./daily.css";
import { outcome, showDialog } from "./dialog.js";

/**
 * @import { Calendar, Day } from "../engine/bridge.js"
 * @import { Voice } from "../ui/voice.js"
 */

const SIGNS = { won: "✓", lost: "✕", none: "…" };
const A_MONDAY = 1; // of January 2024

addStyles(css);

/**
 * Today's board, and a calendar of the days before.
 * @param {import("./dialog.js").Place} place
 * @param {import("../storage/results.js").Results} results
 * @param {(day: string, begun?: string) => unknown} play is given the id of a try to go on with
 */
export function showDaily(place, results, play) {
  const { voice } = place;
  const { say } = voice;
  const [card, runs, month] = [0, 1, 2].map(() => h("div", { class: "stack" }));
  const result = outcome(place.voice);
  const dialog = showDialog(place, say("daily.title"), card, result.root, month, runs);
  /** @type {Calendar | null} */
  let calendar = null;
  let chosen = today();
  const firstTry = (/** @type {string} */ day) =>
    calendar ? calendar.days.find((it) => it.day === day) : storedTry(results, day);

  async function drawCard() {
    const [day, first] = [chosen, firstTry(chosen)];
    const isDone = first && first.ending !== "none";
    const start = () => {
      dialog.close();
      play(day, isDone ? undefined : first?.game);
    };
    const go = button("play-daily", say("daily.play", { ending: first?.ending ?? "new" }), start, {
      look: isDone ? "" : "primary",
    });
    const actions = h("div", { class: "tools" }, go);
    const heading = h(
      "p",
      {},
      h("strong", {}, voice.write("fullDay", dateOf(day))),
      h("br"),
      statusOf(voice, first),
    );
    const hadFocus = focusedIn(card);
    card.replaceChildren(heading, actions);
    if (hadFocus) go.focus();
    const packed = isDone && (await new Archive(results).packed(first.game).catch(() => ""));
    if (!packed) return;
    const share = async () =>
      passOn(
        voice,
        await ask("history.boast", { packed, title: titleOf(voice, { level: "daily", day }) }),
      );
    actions.prepend(
      button("share-daily", say("result.pass-on"), () => result.attempt(share), {
        look: "primary",
      }),
    );
  }

  /** @param {Date} shown any day of the month */
  function drawMonth(shown) {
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
    const first = firstTry(day);
    const root = button(`day-${day}`, String(date.getDate()), () => {
      chosen = day;
      result.clear();
      drawCard();
      drawMonth(date);
    });
    root.append(h("small", {}, first ? SIGNS[first.ending] : ""));
    root.dataset.ending = first?.ending ?? "";
    root.setAttribute(
      "aria-label",
      say("daily.day", { date: voice.write("fullDay", date), ending: first?.ending ?? "new" }),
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
  drawMonth(new Date());
  drawCard();
  card.querySelector("button")?.focus();
  result.attempt(async () => {
    calendar = await ask("history.calendar", { stores: storesOf(results), asOf: today() });
    runs.replaceChildren(
      figures([
        [say("daily.run"), calendar.run],
        [say("daily.longest-run"), calendar.longestRun],
      ]),
    );
    drawMonth(dateOf(chosen));
  });
}

/** @type {(voice: Voice, first: Omit<Day, "day"> | undefined) => string} */
function statusOf({ say }, first) {
  return say("daily.status", {
    ending: first?.ending ?? "new",
    seconds: toSeconds(first?.ms ?? 0),
  });
}
