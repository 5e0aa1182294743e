/** A worker that is working can say nothing until it has finished. */
export const WORKING_SECONDS = 60;
/** A download that sends nothing for so long has stalled. */
export const STALL_SECONDS = 20;
export const NO_ANSWER = "It did not answer.";
export const STALLED = "The download stalled.";

/**
 * Calls `onTimeout` after so many seconds, unless the function returned is called first.
 *
 * It counts timer ticks and reads no clock. While a tab is frozen or a laptop sleeps, the thing
 * being waited for stands still too, and one long timeout would go off the moment they woke.
 *
 * @param {number} seconds
 * @param {() => void} onTimeout
 * @returns {() => void}
 */
export function watchdog(seconds, onTimeout) {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < seconds) return;
    clearInterval(timer);
    onTimeout();
  }, 1000);
  return () => clearInterval(timer);
}

/**
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>} undefined if it takes longer
 */
export function within(seconds, promise) {
  return new Promise((resolve, reject) => {
    const callOff = watchdog(seconds, () => resolve(undefined));
    promise.then(resolve, reject).finally(callOff);
  });
}
