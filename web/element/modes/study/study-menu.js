import { ask } from "../../engine/ask.js";
import { LATER_ICONS } from "../../ui/later-icons.js";
import { lastPosition } from "./last-position.js";

/** @type {import("../mode.js").MenuEntry[]} */
export const entries = [
  {
    name: "study",
    label: "study.menu",
    icon: LATER_ICONS.odds,
    needs: "help",
    run: async (stage) =>
      stage.visit(await ask("study.start", { link: lastPosition(stage.ledger) })),
  },
];
