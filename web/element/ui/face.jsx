/** The face on New game. The style sheet swaps in the gasp, so a press costs no draw. */

const EYES = "M9 9.3v1.2M15 9.3v1.2";
const MOODS = {
  smile: `${EYES}M8 14.5a4.8 4.8 0 0 0 8 0`,
  gasp: `${EYES}M12 14a1.9 1.9 0 1 0 0 3.8 1.9 1.9 0 0 0 0-3.8z`,
  asleep: "M7 10.5q1.7 1.5 3.4 0M13.6 10.5q1.7 1.5 3.4 0M10.5 16h3",
  won: "M3.5 8.5h17M7 9.5v1q1.7 1.5 3.2 0v-1zM13.8 9.5v1q1.5 1.5 3.2 0v-1zM8.5 15.3a4.8 4.8 0 0 0 7.5-.8",
  lost: "m7.3 8.3 3 3m0-3-3 3m6.4-3 3 3m0-3-3 3M8.5 17a4.4 4.4 0 0 1 7 0",
};

/** @param {{mood: keyof typeof MOODS}} props */
export function Face({ mood }) {
  return (
    <svg class="face" data-mood={mood} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11" />
      <path class="calm" d={MOODS[mood]} />
      <path class="gasp" d={MOODS.gasp} />
    </svg>
  );
}
