import { Button } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";

const [WIDTH, HEIGHT] = [300, 72];

/**
 * The 3BV solved against time, beside a rival's. A press on it, or on a stall, jumps the replay.
 * @param {{report: import("../bridge/bridge.js").SpeedReport, nowMs?: number, jump: (step: number) => unknown}} props
 */
export function Graph({ report: { curve, stalls, ghostMs, ghostCurve }, nowMs, jump }) {
  const { say } = useTranslator();
  const endMs = Math.max(1, curve[curve.length - 1].ms, ghostMs ?? 0);
  const x = (/** @type {number} */ ms) => (WIDTH * ms) / endMs;
  const y = (/** @type {number} */ share) => HEIGHT * (1 - share);
  const own = curve.map(({ ms, solved }) => `V${y(solved)}H${x(ms)}`).join("");
  const ghost = ghostCurve.map(
    (share, at) => `${x(((ghostMs ?? 0) * at) / (ghostCurve.length - 1))},${y(share)}`,
  );

  /** @param {MouseEvent & {currentTarget: Element}} event */
  function jumpToPress({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const pressedMs = (endMs * (clientX - left)) / width;
    jump((curve.find(({ ms }) => ms >= pressedMs) ?? curve[curve.length - 1]).step);
  }

  return (
    <div class="graph">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the stalls below and the timeline take keys */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={say("speed.graph")}
        onClick={jumpToPress}
      >
        {stalls.map(({ step, ms }) => {
          const until = curve.find((it) => it.step === step)?.ms ?? 0;
          return <rect key={step} x={x(until - ms)} width={x(ms)} height={HEIGHT} />;
        })}
        {ghostMs !== null && <polyline points={ghost.join(" ")} />}
        <path d={`M0 ${HEIGHT}${own}`} />
        {nowMs !== undefined && <line x1={x(nowMs)} x2={x(nowMs)} y2={HEIGHT} />}
      </svg>
      <div class="tools">
        {ghostMs !== null && (
          <small class="legend">
            <i /> {say("race.you")} <i class="rival" /> {say("race.rival")}
          </small>
        )}
        {[...stalls]
          .sort((one, other) => one.step - other.step)
          .map(({ step, ms }) => (
            <Button
              key={step}
              action="stall"
              look="quiet"
              icon="pause"
              aria-label={say("speed.stall", { seconds: ms / 1000 })}
              run={() => jump(step)}
            >
              {say("result.seconds", { seconds: ms / 1000 })}
            </Button>
          ))}
      </div>
    </div>
  );
}
