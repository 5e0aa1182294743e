import { useState } from "preact/hooks";
import { useTranslator } from "./translate.js";

/**
 * @import { MessageId } from "../i18n/words.js"
 * @typedef {[name: MessageId, value: string | number, meaning?: MessageId]} Figure
 */

/** Figures, each under its name. One that has a meaning gives it when it is pressed. @param {{figures: Figure[]}} props */
export function Figures({ figures }) {
  const { say } = useTranslator();
  const [explained, explain] = useState(/** @type {MessageId | null} */ (null));
  return (
    <div>
      <dl class="figures">
        {figures.map(([name, value, meaning]) => (
          <div key={name}>
            <dt>
              {meaning ? (
                <button
                  type="button"
                  aria-expanded={meaning === explained}
                  onClick={() => explain(meaning === explained ? null : meaning)}
                >
                  {say(name)}
                </button>
              ) : (
                say(name)
              )}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {figures.some(([, , meaning]) => meaning) && (
        <p class="meaning" aria-live="polite">
          {explained && say(explained)}
        </p>
      )}
    </div>
  );
}
