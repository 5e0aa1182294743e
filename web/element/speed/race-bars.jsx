import { useTranslator } from "../ui/translate.js";

/** How much of the board the player has revealed, and how much a rival had by now. @param {{own: number, rival: number}} props */
export function RaceBars({ own, rival }) {
  const { say } = useTranslator();
  return (
    <div class="race">
      <progress aria-label={say("race.you")} value={own} />
      <progress aria-label={say("race.rival")} value={rival} class="rival" />
    </div>
  );
}
