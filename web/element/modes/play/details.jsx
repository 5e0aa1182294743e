import { toSeconds } from "../../i18n/formats.js";
import { sentence } from "../../i18n/words.js";
import { Figures } from "../../ui/figures.jsx";
import { useTranslator } from "../../ui/translate.js";

/** The experts' figures of a finished game, and the part that luck played in a win. @param {import("./result.jsx").Props} props */
export function Details({ ctrl: { game }, result: { ms, solved, bbbv, perSecond, efficiency } }) {
  const { say, sayAll } = useTranslator();
  const { review, honours } = game;
  const seconds = (/** @type {number} */ time) =>
    say("result.seconds", { seconds: toSeconds(time) });
  /** @type {import("../../ui/figures.jsx").Figure[]} */
  const figures = [
    ["result.time", seconds(ms)],
    [
      "result.bbbv",
      solved === bbbv ? bbbv : say("result.part-solved", { solved, bbbv }),
      "meaning.bbbv",
    ],
    [
      "result.speed",
      perSecond === null ? "–" : say("result.per-second", { rate: perSecond }),
      "meaning.speed",
    ],
    ["result.efficiency", say("result.share", { share: efficiency }), "meaning.efficiency"],
  ];
  if (honours?.personalBestMs)
    figures.push(["result.personal-best", seconds(honours.personalBestMs)]);
  return (
    <div class="details">
      <Figures figures={figures} />
      {review && <p class="line">{sayAll(review.luck ?? sentence("luck.judging"))}</p>}
      {review && !review.luck && (
        <progress aria-label={say("luck.judging")} value={review.progress} />
      )}
    </div>
  );
}
