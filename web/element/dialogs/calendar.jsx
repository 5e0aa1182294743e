import { useState } from "preact/hooks";
import { fiveOf, markOf } from "../ledger/days.js";
import { Button, Icon } from "../ui/controls.jsx";
import { dayOf, today } from "../ui/dates.js";
import { useTranslator } from "../ui/translate.js";

const SIGNS = { new: "", begun: "…", won: "✓", helped: "(✓)", lost: "✕" };

/**
 * A month of daily boards and puzzles. Its days are one stop for Tab, and the arrows move among them.
 * @param {{ledger: import("../ledger/ledger.js").Ledger, chosen: string, choose: (day: string) => void}} props
 */
export function Calendar({ ledger, chosen, choose }) {
  const { say, format, firstWeekday } = useTranslator();
  // The first of January 2024 was a Monday.
  const week = Array.from({ length: 7 }, (_, at) => new Date(2024, 0, firstWeekday + at));
  const [month, showMonth] = useState(new Date());
  const dateAt = (/** @type {number} */ number, months = 0) =>
    new Date(month.getFullYear(), month.getMonth() + months, number, 12);
  const dates = Array.from({ length: dateAt(0, 1).getDate() }, (_, at) => dateAt(at + 1));
  const stop = dates.find((date) => dayOf(date) === chosen) ?? dates[0];
  return (
    <div class="stack">
      <div class="month">
        <Button
          action="month-back"
          label="daily.month-back"
          icon="back"
          look="bare quiet"
          run={() => showMonth(dateAt(1, -1))}
        />
        <h3>{format("month", month)}</h3>
        <Button
          action="month-forward"
          label="daily.month-forward"
          icon="forward"
          look="bare quiet"
          enabled={dayOf(dateAt(1, 1)) <= today()}
          run={() => showMonth(dateAt(1, 1))}
        />
      </div>
      <div class="days">
        {week.map((date) => (
          <small key={date.getDay()} aria-hidden="true">
            {format("weekday", date)}
          </small>
        ))}
        {dates.map((date, at) => {
          const day = dayOf(date);
          const ending = markOf(ledger, day);
          const five = fiveOf(ledger, day).includes(".") ? "no" : "yes";
          return (
            <Button
              key={day}
              action={`day-${day}`}
              data-ending={ending}
              data-five={five === "yes" || undefined}
              aria-label={say("daily.day", { date: format("fullDay", date), ending, five })}
              style={
                at
                  ? undefined
                  : { gridColumn: String(((date.getDay() - firstWeekday + 7) % 7) + 1) }
              }
              tabIndex={date === stop ? 0 : -1}
              on={day === chosen}
              enabled={day <= today()}
              run={() => choose(day)}
              onKeyDown={moveFocus}
            >
              <span>{date.getDate()}</span>
              <small>
                {five === "yes" && <Icon name="flame" />}
                {SIGNS[ending]}
              </small>
            </Button>
          );
        })}
      </div>
    </div>
  );
}

/** @param {KeyboardEvent & {currentTarget: HTMLButtonElement}} event */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
  if (!step) return;
  event.preventDefault();
  const days = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])];
  days[days.indexOf(event.currentTarget) + step]?.focus();
}
