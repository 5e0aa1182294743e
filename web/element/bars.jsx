import { BOARDS } from "#build";
import { isPlain } from "./board/keyboard.js";
import { isResult, markOf } from "./ledger/days.js";
import { Button, Dropdown, Icon } from "./ui/controls.jsx";
import { today } from "./ui/dates.js";
import { useTranslator } from "./ui/translate.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { App } from "./app.js"
 * @import { Command, Mode, Scene } from "./modes/mode.js"
 */

const LEADING_LEVELS = 3;
/** A button for a command that the mode does not have. */
const ABSENT = { run() {}, enabled: false, look: "bare absent" };

/** The level, and the ways to the daily board, to learning, to the player's games and the rest. @param {{app: App, scene: Scene}} props */
export function SettingsBar({ app, scene }) {
  const { say } = useTranslator();
  const mark = markOf(app.ledger, today());
  const looks = {
    daily: { "data-ending": mark, "aria-label": isResult(mark) ? say("daily.done") : undefined },
    learn: {},
    games: {},
    menu: /** @type {const} */ ({ icon: "menu", look: "bare quiet" }),
  };
  return (
    <div class="bar settings" part="settings">
      <Levels app={app} scene={scene} />
      <div class="ways">
        {
          /** @type {(keyof typeof looks)[]} */ (Object.keys(looks))
            .filter(app.offers)
            .map((name) => (
              <Button
                key={name}
                action={name}
                label={`bar.${name}`}
                look="quiet"
                aria-haspopup="dialog"
                run={() => app.showDialog(name)}
                {...looks[name]}
              />
            ))
        }
      </div>
    </div>
  );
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
      choose={(level) => (level === "custom" ? app.showDialog(level) : app.play.newGame({ level }))}
      onKeyDown={app.play.hasStakes ? openList : undefined}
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
 * The Mines counter, the clock, and the buttons between them.
 * @param {{scene: Scene, commands: NonNullable<Mode["commands"]>, children: ComponentChildren}} props
 */
export function StatusBar({ scene, commands: { newGame = ABSENT, pause = ABSENT }, children }) {
  const face = scene.status === "lost" ? "frown" : "smile";
  return (
    <div class="bar status" part="status">
      <Counter name="mines" label="bar.mines" icon="mine" value={scene.minesLeft} />
      <div class="buttons">
        <Button action="new-game" label="bar.new-game" icon={face} look="bare" {...newGame} />
        <Button action="pause" label="bar.pause" icon="pause" look="bare" on={false} {...pause} />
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
