import { useTranslator } from "./translate.js";

const PATTERN_NAME = /(\b\d(?:-\d)+\b)/;

/** Sentences, in which a name such as 1-2-1 does not break across lines. @param {{words: import("../i18n/words.js").Words}} props */
export function Sentences({ words }) {
  const parts = useTranslator().sayAll(words).split(PATTERN_NAME);
  return parts.map((part, at) => (at % 2 ? <span class="whole">{part}</span> : part || null));
}
