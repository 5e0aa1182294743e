/** Pictures of how far the player has come. */

import { Icon } from "./controls.jsx";
import { useTranslator } from "./translate.js";

/** @typedef {"." | "r" | "x"} Mark a puzzle that is open, right or wrong */

/** @param {{mark: Mark}} props */
export function Square({ mark }) {
  return (
    <span class="square" data-answer={mark}>
      {mark !== "." && <Icon name={mark === "r" ? "check" : "close"} />}
    </span>
  );
}

/** @param {{marks: Mark[]}} props */
export function Squares({ marks }) {
  const [right, wrong, open] = [..."rx."].map((kind) => marks.filter((it) => it === kind).length);
  const label = useTranslator().say("puzzles.squares", { right, wrong, open });
  return (
    <span class="squares" role="img" aria-label={label}>
      {marks.map((mark, place) => (
        <Square key={place} mark={mark} />
      ))}
    </span>
  );
}

/** The ladder as stairs, filled up to where the player stands. @param {{rung: number, top: number, progress: number}} props */
export function Rungs({ rung, top, progress }) {
  const label = useTranslator().say("puzzles.standing", { rung, top });
  return (
    <span class="rungs" role="img" aria-label={label}>
      {Array.from({ length: top }, (_, below) => {
        const filled = below + 1 === rung ? (1 + 2 * progress) / 3 : Number(below < rung);
        const height = `${30 + (70 * below) / (top - 1)}%`;
        return <i key={below} style={{ height, "--filled": `${100 * filled}%` }} />;
      })}
    </span>
  );
}

/** @param {{medal: import("../i18n/words.js").Words[number]}} props */
export function Medal({ medal }) {
  return (
    <span class="medal">
      <Icon name={medal.id === "medal.days" ? "flame" : "cup"} />
      {useTranslator().sayAll([medal])}
    </span>
  );
}
