import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Translator } from "../i18n/translator.js" */

export const Translation = createContext(/** @type {Translator | null} */ (null));

/** The element's language. */
export const useTranslator = () => /** @type {Translator} */ (useContext(Translation));
