// The words and the looks that the first paint does without, and any later part may use.

import LATER_WORDS from "#later-words";
import marks from "../board/marks.css";
import { addStyles } from "../ui/styles.js";
import { learn } from "../ui/words.js";

learn(LATER_WORDS);
addStyles(marks);
