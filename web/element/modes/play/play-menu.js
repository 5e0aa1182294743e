import { ask } from "../../engine/ask.js";
import { drawIcons } from "../../ui/icons.js";

const { calendar } = drawIcons({
  calendar: { stroke: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4" },
});

/** @type {import("../mode.js").MenuEntry[]} */
export const entries = [
  {
    name: "daily",
    label: "menu.daily",
    icon: calendar,
    run: (stage) => stage.offerBoard((identity) => ask("play.daily", { date: today(), identity })),
  },
];

/** The date is the player's own, so the board changes at their midnight. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
