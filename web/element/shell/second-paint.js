// What the first paint does without, and any later part may use.

import LATER_WORDS from "#later-words";

export { feedback } from "../board/feedback.js";
export { panTo } from "../board/pan.js";
export { showOpened } from "./opening.js";
export { takeKeys } from "./shortcuts.js";

import marks from "../board/marks.css";
import { NUMBER_STYLES } from "../ui/numbers.js";
import { addStyles } from "../ui/styles.js";
import { learn } from "../ui/words.js";
import unmixed from "./unmixed.css";

learn(LATER_WORDS, NUMBER_STYLES);
addStyles(marks + unmixed);
