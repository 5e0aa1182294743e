/** Days are written YYYY-MM-DD. They are the player's own, so a daily board changes at their midnight. */

/** @param {Date} date */
export function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

export const yesterday = () => dayOf(new Date(dateOf(today()).getTime() - 86_400_000));

const DAY_CHECK_MS = 1000;

/**
 * It asks again and again, since a timer set for midnight would not follow sleep or a changed clock.
 * @param {() => void} onNewDay
 * @param {AbortSignal} signal
 */
export function watchDay(onNewDay, signal) {
  let day = today();
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    onNewDay();
  }, DAY_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Noon, which no change of the clocks moves to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);
