// What the first paint does without, and any later part may use.

export { feedback } from "../board/feedback.js";
export { markDaily } from "./daily-mark.js";
export { laterStage } from "./later-stage.js";
export { takeKeys } from "./shortcuts.js";

import { LOOKS } from "../board/cell.js";
import looks from "../board/looks.css";
import { LOSS_LOOKS } from "../board/loss-looks.js";
import marks from "../board/marks.css";
import { DATE_STYLES } from "../ui/dates.js";
import { NUMBER_STYLES } from "../ui/numbers.js";
import { addStyles } from "../ui/styles.js";
import { STYLES } from "../ui/voice.js";
import forced from "./forced-colours.css";
import layout from "./later-layout.css";
import unmixed from "./unmixed.css";

Object.assign(LOOKS, LOSS_LOOKS);
Object.assign(STYLES, NUMBER_STYLES, DATE_STYLES);
addStyles(layout + marks + looks + unmixed + forced);
