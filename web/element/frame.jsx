import { useCallback, useRef } from "preact/hooks";
import { FlagButton, SettingsBar, StatusBar, ZoomBar } from "./bars.jsx";
import { Startup } from "./bridge/startup.js";
import { Dialogs } from "./dialogs/index.jsx";
import { sentence } from "./i18n/words.js";
import { useLegibleColours } from "./legibility.js";
import { RaceBars } from "./speed/race-bars.jsx";
import { Button } from "./ui/controls.jsx";
import { Translation, useTranslator } from "./ui/translate.js";

/**
 * @import { App } from "./app.js"
 * @import { Scene } from "./modes/mode.js"
 */

const MOST_DETAIL_CHARS = 200;

/** All that is around the board, with the mode's own view under it. @param {{app: App, scene: Scene}} props */
export function Frame({ app, scene }) {
  const { translator, isAwaited } = app.language;
  const { theme, look } = app.choices.now;
  const { ctrl, View } = app.mode;
  const { commands = {} } = ctrl;
  const game = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLegibleColours(game, theme);
  // A dialog stops the clock, so the board must not be there to study.
  const isClockHeld = scene.status === "playing" && app.dialogs.isOpen;
  const flagButton = <FlagButton command={commands.flagMode} />;
  return (
    <Translation.Provider value={translator}>
      <div>
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form */}
        <div
          ref={game}
          class={isAwaited ? "game wordless" : "game"}
          part="game"
          role="group"
          aria-label={translator.say("bar.game")}
          lang={translator.language}
          data-theme={theme}
          data-look={look}
          data-veiled={isClockHeld ? "" : undefined}
          data-flag-mode={commands.flagMode?.on}
          data-status={scene.status ?? "visit"}
        >
          <div class={app.board.zoom.isOffered ? "column zooms" : "column"}>
            <SettingsBar app={app} scene={scene} />
            <StatusBar
              scene={scene}
              commands={commands}
              progress={View.Progress && <View.Progress ctrl={ctrl} />}
            >
              {!app.layout.isPhone && flagButton}
            </StatusBar>
            <BoardArea
              board={app.board}
              race={scene.race}
              resume={scene.isPaused && commands.pause?.run}
            />
            <div class="panel" part="message">
              {app.board.zoom.isOffered && <ZoomBar zoom={app.board.zoom} />}
              <div class="floating-flag">{app.layout.isPhone && flagButton}</div>
              <View key={ctrl} ctrl={ctrl} />
              <Notice app={app} />
            </div>
          </div>
          <Dialogs page={app} />
        </div>
      </div>
    </Translation.Provider>
  );
}

/** @param {{board: App["board"], race: Scene["race"], resume?: false | (() => unknown)}} props */
function BoardArea({ board, race, resume }) {
  const { say } = useTranslator();
  const holdBoard = useCallback(
    (/** @type {Element | null} */ it) => it?.append(board.root),
    [board],
  );
  return (
    <div class="board-area">
      {race && <RaceBars {...race} />}
      <div ref={holdBoard} />
      {resume && (
        <div class="cover">
          <p>{say("guide.paused")}</p>
          <Button action="resume" label="guide.resume" icon="play" look="primary" run={resume} />
        </div>
      )}
    </div>
  );
}

/** What has gone wrong. It is always there, since a screen reader only hears an alert change. @param {{app: App}} props */
function Notice({ app: { startup, language, notices, redraw } }) {
  const { sayAll } = useTranslator();
  const { failure } = startup;
  const canRetry = failure || language.hasFailed;
  const words = failure
    ? sentence("start.failed", failure)
    : [...(language.hasFailed ? sentence("start.no-language") : []), ...notices.words];

  function retry() {
    if (language.hasFailed) language.load();
    Startup.retry();
    redraw();
  }

  function dismiss() {
    language.giveUp();
    notices.remove();
  }

  return (
    <div class={failure ? "notice failed" : "notice"} part="notice" hidden={!words.length}>
      <p role="alert">{sayAll(words)}</p>
      {canRetry && <Button action="retry-start" label="start.retry" look="primary" run={retry} />}
      {!failure && (
        <Button action="dismiss" label="bar.dismiss" icon="close" look="bare quiet" run={dismiss} />
      )}
      {failure && <small>{failure.detail.slice(0, MOST_DETAIL_CHARS)}</small>}
    </div>
  );
}
