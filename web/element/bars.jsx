import { BOARDS } from "#build";
import { isPlain } from "./board/keyboard.js";
import { runOfDays } from "./ledger/days.js";
import { Button, Dropdown, Icon } from "./ui/controls.jsx";
import { Face } from "./ui/face.jsx";
import { useTranslator } from "./ui/translate.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { App } from "./app.js"
 * @import { Command, Mode, Scene } from "./modes/mode.js"
 */

const LEADING_LEVELS = 3;
/** A button for a command that the mode does not have. */
const ABSENT = { run() {}, enabled: false, look: "bare absent" };

/** The level, and the ways to the day's games, to puzzles, to the player's games and the rest. @param {{app: App, scene: Scene}} props */
export function SettingsBar({ app, scene }) {
  const [{ offers }, { say }] = [app, useTranslator()];
  /** @param {"daily" | "learn" | "games" | "menu"} name */
  const wayTo = (name) => ({
    action: name,
    look: "quiet",
    "aria-haspopup": /** @type {const} */ ("dialog"),
    run: () => app.dialogs.show(name),
  });
  return (
    <div class="bar settings" part="settings">
      <Levels app={app} scene={scene} />
      <div class="nav">
        {offers("daily") && (
          <Button {...wayTo("daily")} label="bar.daily">
            <RunOfDays {...runOfDays(app.ledger)} />
          </Button>
        )}
        {(offers("learn") || offers("puzzles")) && (
          <Button {...wayTo("learn")} label={offers("puzzles") ? "bar.puzzles" : "bar.learn"} />
        )}
        {offers("games") && (
          <Button
            {...wayTo("games")}
            label="bar.games"
            icon="chart"
            aria-label={say("bar.games")}
            title={say("bar.games")}
          />
        )}
        {offers("menu") && (
          <Button {...wayTo("menu")} label="bar.menu" icon="menu" look="bare quiet" />
        )}
      </div>
    </div>
  );
}

/** The flame is lit once today counts. @param {{days: number, hasToday: boolean}} props */
function RunOfDays({ days, hasToday }) {
  const label = useTranslator().say("daily.said-run", { days, today: hasToday ? "yes" : "no" });
  return days ? (
    <span class={hasToday ? "streak lit" : "streak"} role="img" aria-label={label}>
      <Icon name="flame" />
      {days}
    </span>
  ) : null;
}

/** @param {{app: App, scene: Scene}} props */
function Levels({ app, scene }) {
  const { say, levelName } = useTranslator();
  const { name } = app.play.game.view;
  const options = Object.keys(BOARDS.levels).map((level) => (
    <option key={level} value={level}>
      {levelName(level)}
    </option>
  ));
  // Names a board that is not in the list, so that choosing "Custom…" again is still a change.
  const other = scene.label
    ? say(scene.label)
    : !Object.hasOwn(BOARDS.levels, name) && levelName(name);
  return (
    <Dropdown
      name="level"
      aria-label={say("bar.level")}
      value={other ? "other" : name}
      disabled={!app.offers("level")}
      choose={(level) =>
        level === "custom" ? app.dialogs.show(level) : app.play.newGame({ level })
      }
      onKeyDown={app.play.wouldLoseProgress ? openList : undefined}
    >
      {other && (
        <option value="other" disabled>
          {other}
        </option>
      )}
      {options.slice(0, LEADING_LEVELS)}
      <optgroup label={say("bar.windows")}>{options.slice(LEADING_LEVELS)}</optgroup>
      <option value="custom">{say("bar.custom")}</option>
    </Dropdown>
  );
}

/**
 * On a closed list, one stray arrow or letter would choose a level, and so start another game.
 * @param {KeyboardEvent & {currentTarget: HTMLSelectElement}} event
 */
function openList(event) {
  if (!isPlain(event) || !/^(\S|Arrow.+|Page.+|Home|End)$/.test(event.key)) return;
  try {
    event.currentTarget.showPicker();
    event.preventDefault();
  } catch {
    // Not every browser or frame may open it; the key then acts as usual.
  }
}

/**
 * The Mines counter, the clock, and between them the buttons or the mode's `progress`.
 * @param {{scene: Scene, commands: NonNullable<Mode["commands"]>, progress: ComponentChildren, children: ComponentChildren}} props
 */
export function StatusBar({ scene, commands, progress, children }) {
  const { newGame = ABSENT, pause } = commands;
  const { status, isPaused } = scene;
  const hasBlast = scene.rows.some((row) => row.includes("!")); // also in a replay
  const mood = hasBlast ? "lost" : status === "won" ? status : isPaused ? "asleep" : "smile";
  return (
    <div class="bar status" part="status">
      <Counter name="mines" label="bar.mines" icon="mine" value={scene.minesLeft} />
      {progress}
      <div class={progress ? "buttons few" : "buttons"}>
        {!progress && (
          <>
            <Button
              action="pause"
              label="bar.pause"
              icon="pause"
              look="bare quiet"
              on={false}
              {...(pause?.enabled ? pause : ABSENT)}
            />
            <Button action="new-game" label="bar.new-game" look="bare" {...newGame}>
              <Face mood={mood} />
            </Button>
          </>
        )}
        {children}
      </div>
      <Counter name="seconds" label="bar.clock" icon="clock" value={scene.seconds} />
    </div>
  );
}

/** @param {{name: string, label: "bar.mines" | "bar.clock", icon: "mine" | "clock", value?: number | null}} props */
function Counter({ name, label, icon, value }) {
  const { say } = useTranslator();
  return (
    <div
      class={value === undefined ? "counter absent" : "counter"}
      part="counter"
      title={say(label)}
    >
      <Icon name={icon} />
      <span class="unseen">{say(label)}</span>
      <span data-figure={name}>{value}</span>
    </div>
  );
}

/** @param {{command?: Command}} props */
export function FlagButton({ command = ABSENT }) {
  return (
    <Button
      action="flag-mode"
      label="bar.flag-mode"
      icon="flag"
      look="bare"
      on={false}
      {...command}
    />
  );
}

/** @param {{zoom: App["board"]["zoom"]}} props */
export function ZoomBar({ zoom }) {
  const { say } = useTranslator();
  return (
    <div class="zoom">
      <span>{zoom.overflows && say("bar.pan")}</span>
      <Button
        action="zoom-out"
        label="bar.zoom-out"
        icon="minus"
        look="bare quiet"
        run={() => zoom.step(-1)}
      />
      <Button
        action="zoom-in"
        label="bar.zoom-in"
        icon="plus"
        look="bare quiet"
        run={() => zoom.step(1)}
      />
    </div>
  );
}
