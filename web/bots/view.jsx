import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGE_NAMES } from "#catalogues";
import { sentence } from "../element/i18n/words.js";
import { Button, Dropdown } from "../element/ui/controls.jsx";
import { Translation, useTranslator } from "../element/ui/translate.js";
import { Code } from "./code.jsx";
import { Reference } from "./reference.jsx";
import { Replay } from "./replay.jsx";
import { Results, RunBar } from "./results.jsx";

/** @typedef {{ctrl: import("./ctrl.js").WorkshopCtrl}} Props */

/** @param {Props} props */
export function Workshop({ ctrl }) {
  const { translator, isAwaited } = ctrl.language;
  const { theme, look } = ctrl.choices.now;
  const editor = useRef(/** @type {import("./editor.js").Editor | null} */ (null));
  const running = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    document.title = translator.say("workshop.title");
    document.documentElement.lang = translator.language;
  }, [translator]);
  // On a phone the results are below the editor.
  useLayoutEffect(() => {
    const top = ctrl.runner.shown && running.current?.getBoundingClientRect().top;
    if (top && top > innerHeight / 3) running.current?.scrollIntoView();
  }, [ctrl.runner.shown]);
  if (isAwaited) return null;

  /** Ahead of the editor, which has its own use for these keys. @param {KeyboardEvent} event */
  function runOnKeys(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || ctrl.replay) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) ctrl.run();
  }
  return (
    <Translation.Provider value={translator}>
      <div class="game workshop" data-theme={theme} data-look={look} onKeyDownCapture={runOnKeys}>
        <Header ctrl={ctrl} />
        <main>
          <div class="writing">
            <Code ctrl={ctrl} editor={editor} />
          </div>
          <div class="running" ref={running}>
            <RunBar ctrl={ctrl} />
            <Failure ctrl={ctrl} />
            <Results ctrl={ctrl} goTo={(line) => editor.current?.goTo(line)} />
            <Reference />
          </div>
        </main>
        {ctrl.replay && <Replay ctrl={ctrl} />}
      </div>
    </Translation.Provider>
  );
}

/** @param {Props} props */
function Header({ ctrl }) {
  const { say, language } = useTranslator();
  return (
    <header>
      <h1>{say("workshop.title")}</h1>
      <a href="./">{say("workshop.to-game")}</a>
      <Dropdown
        name="language"
        aria-label={say("options.language")}
        value={language}
        choose={(chosen) => ctrl.chooseLanguage(chosen)}
      >
        {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </Dropdown>
    </header>
  );
}

/** @param {Props} props */
function Failure({ ctrl: { runner, language, redraw } }) {
  const { sayAll } = useTranslator();
  const { failure } = runner;
  if (!failure && !language.hasFailed) return null;
  const words = sentence(failure ? "workshop.failed" : "start.no-language", { ...failure });

  function retry() {
    if (language.hasFailed) language.load();
    runner.prepare();
    redraw();
  }
  return (
    <div class="card trouble">
      <p role="alert">{sayAll(words)}</p>
      {failure?.detail && <small>{failure.detail}</small>}
      <Button action="retry-start" label="start.retry" run={retry} />
    </div>
  );
}
