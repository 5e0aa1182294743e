/**
 * Calls `bark` after so many seconds, unless the function returned is called first.
 *
 * It counts timer ticks and reads no clock. While a tab is frozen or a laptop sleeps, the thing
 * being waited for stands still too, and one long timeout would go off the moment they woke.
 *
 * @param {number} seconds
 * @param {() => void} bark
 * @returns {() => void}
 */
export function watchdog(seconds, bark) {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < seconds) return;
    clearInterval(timer);
    bark();
  }, 1000);
  return () => clearInterval(timer);
}
