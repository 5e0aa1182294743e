/** What a dialog asks of Python, and the line that says how it went. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { wordsOf } from "../bridge/refusal.js";
import { sentence } from "../i18n/words.js";
import { useTranslator } from "../ui/translate.js";

/**
 * @import { MessageId, Words } from "../i18n/words.js"
 * @typedef {{words: Words, isFailure?: boolean, progress?: number}} Outcome
 * @typedef {(showProgress: (label: MessageId, share: number) => void) => Promise<Words | void>} Task may give a word of success
 * @typedef {ReturnType<typeof useTasks>} Tasks
 */

/** A task that takes longer is waiting for Python to start. */
const SLOW_MS = 200;
/** @type {Outcome} */
const NOTHING = { words: [] };

/** @param {import("./page.js").DialogPage} page */
export function useTasks(page) {
  const [outcome, tell] = useState(NOTHING);
  const closing = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => closing.abort(), [closing]);

  /** @param {Task} task */
  async function attempt(task) {
    tell(NOTHING);
    const slow = setTimeout(() => tell({ words: sentence("dialog.waiting") }), SLOW_MS);
    try {
      const words = await task((label, progress) => {
        clearTimeout(slow);
        tell({ words: sentence(label), progress });
      });
      tell({ words: words ?? [] });
    } catch (error) {
      tell({ words: wordsOf(error), isFailure: true });
    }
    clearTimeout(slow);
  }

  /** Once Python answers, close the dialog for that mode, unless the player closed it first. @param {Promise<{mode: string}>} asked */
  function visit(asked) {
    return attempt(async () => {
      const start = await asked;
      if (closing.signal.aborted) return;
      page.dialogs.show(null);
      page.show(start);
    });
  }
  return { outcome, attempt, visit, clear: () => tell(NOTHING), closed: closing.signal };
}

/** @param {{tasks: Tasks}} props */
export function OutcomeLine({ tasks }) {
  const { words, isFailure, progress } = tasks.outcome;
  const text = useTranslator().sayAll(words);
  return (
    <p class={isFailure ? "outcome failed" : "outcome"} role="alert">
      {text || null}
      {progress !== undefined && <progress aria-label={text} value={progress} />}
    </p>
  );
}

/**
 * What `load` gives, asked for again whenever an input changes. The last answer stands meanwhile.
 * @template T
 * @param {Tasks} tasks
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 */
export function useLoaded(tasks, load, inputs) {
  const [loaded, setLoaded] = useState(/** @type {T | null} */ (null));
  useLayoutEffect(() => {
    let isWanted = true;
    const loading = async () => {
      const answer = await load();
      if (isWanted) setLoaded(answer);
    };
    // What the player has been told of an import, say, stays while its results are loaded.
    if (loaded) loading().catch((error) => tasks.attempt(() => Promise.reject(error)));
    else tasks.attempt(loading);
    return () => {
      isWanted = false;
    };
  }, inputs);
  return loaded;
}
