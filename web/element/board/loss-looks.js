import { drawIcons, ICONS } from "../ui/icons.js";

const { blast } = drawIcons({
  blast: {
    solid:
      "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6-6-2.5 6-2.5-2.5-6 6 2.5z",
    shine: "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  },
});

/** What only a lost board shows. @type {typeof import("./cell.js").LOOKS} */
export const LOSS_LOOKS = {
  "*": { state: "mine", icons: [ICONS.mine] },
  M: { state: "flagged-mine", icons: [ICONS.mine, ICONS.flag] },
  X: { state: "wrong-flag", icons: [ICONS.flag, ICONS.close] },
  "!": { state: "exploded", icons: [blast] },
};
