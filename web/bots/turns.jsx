/** One game, turn by turn, with what the bot printed on each. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paintCell } from "../element/board/cell.js";
import { Button } from "../element/ui/controls.jsx";
import { useTranslator } from "../element/ui/translate.js";

/** @import { Run, Turn } from "./run.js" */

const TURN_MS = 600;

/** @param {import("./view.jsx").Props & {run: Run}} props */
export function Turns({ ctrl, run }) {
  const { say } = useTranslator();
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  const last = run.turns.length - 1;
  const isRunning = isPlaying && at < last;
  useLayoutEffect(() => {
    const timer = isRunning ? setTimeout(() => setAt(at + 1), TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, at]);
  useLayoutEffect(() => {
    // The first turn can take seconds, by when the reader may be typing again.
    const root = /** @type {ShadowRoot | undefined} */ (slider.current?.getRootNode());
    if (!root?.activeElement?.matches("[contenteditable]")) slider.current?.focus();
  }, [last >= 0]);

  /** @param {number} turn */
  function go(turn) {
    setPlaying(false);
    setAt(turn);
  }
  function play() {
    if (at === last) setAt(0);
    setPlaying(!isRunning);
  }
  const turn = run.turns[at];
  if (!turn) return <Printed lines={run.printed} limit={run.printLimit} />;
  const name = say("workshop.turn", { turn: at, turns: last });
  const moves = turn.moves.map(([action, x, y]) =>
    action === "reveal" ? `(${x},\u00a0${y})` : `("${action}",\u00a0(${x},\u00a0${y}))`,
  );
  return (
    <div class="turns">
      <Board turn={turn} name={name} />
      <div class="tools">
        <Button
          action="play-turns"
          label={isRunning ? "replay.pause" : "replay.play"}
          icon={isRunning ? "pause" : "play"}
          look="bare"
          run={play}
        />
        <Button
          action="back"
          label="replay.back"
          icon="back"
          look="bare"
          enabled={at > 0}
          run={() => go(at - 1)}
        />
        <input
          ref={slider}
          type="range"
          aria-label={say("replay.timeline")}
          aria-valuetext={`${name}: ${moves.join(", ")}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <Button
          action="forward"
          label="replay.forward"
          icon="forward"
          look="bare"
          enabled={at < last}
          run={() => go(at + 1)}
        />
      </div>
      <p class="moves">
        <b>{name}</b> {at ? <code>{moves.join(", ") || "[]"}</code> : say("workshop.first-move")}
      </p>
      <Printed
        lines={at === last ? [...turn.printed, ...run.printed] : turn.printed}
        limit={run.printLimit}
      />
      <div class="tools">
        {run.finish?.link && (
          <Button
            action="replay"
            label="workshop.verdict"
            run={() => ctrl.openReplay(run.finish?.link ?? "")}
          />
        )}
        {ctrl.runner.bench && (
          <Button
            action="leave"
            label="workshop.to-results"
            run={() => ctrl.runner.leaveWatched()}
          />
        )}
      </div>
    </div>
  );
}

/** The cells of the turn's moves are ringed. @param {{turn: Turn, name: string}} props */
function Board({ turn: { rows, moves }, name }) {
  const translator = useTranslator();
  const moved = new Set(moves.map(([, x, y]) => `(${x}, ${y})`));
  /** @type {(symbol: string, place: string) => import("preact").VNode} */
  const cell = (symbol, place) => (
    <span
      class="cell"
      title={place}
      ref={(it) =>
        void (
          it && paintCell(translator, it, symbol, null, moved.has(place) ? "target" : undefined)
        )
      }
    />
  );
  return (
    <div
      class="tray"
      role="img"
      aria-label={name}
      style={{ "--columns": rows[0].length, "--rows": rows.length }}
    >
      <div class="grid" aria-hidden="true">
        {rows.map((row, y) => (
          <div class="row">{Array.from(row, (symbol, x) => cell(symbol, `(${x}, ${y})`))}</div>
        ))}
      </div>
    </div>
  );
}

/** @param {{lines: string[], limit: number}} props */
export function Printed({ lines, limit }) {
  const { say } = useTranslator();
  if (!lines.length && !limit) return null;
  return (
    <>
      <h2>{say("workshop.printed")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="printed" tabIndex={0}>
        {lines.join("\n")}
      </pre>
      {limit > 0 && <small>{say("workshop.print-limit", { lines: limit })}</small>}
    </>
  );
}
