import { h, render } from "preact";
import { MODES } from "#modes";
import { keepSnapshot } from "../python/client.js";
import { readAttributes } from "./attributes.js";
import { Board } from "./board/board.js";
import { detailOf } from "./bridge/refusal.js";
import { Startup } from "./bridge/startup.js";
import { DialogsCtrl } from "./dialogs/ctrl.js";
import { Focus } from "./focus.js";
import { Frame } from "./frame.jsx";
import { Language } from "./i18n/language.js";
import { Layout } from "./layout.js";
import { ArchiveImport } from "./ledger/archive-import.js";
import { Archives } from "./ledger/archives.js";
import { Ledger } from "./ledger/ledger.js";
import { PlayCtrl } from "./modes/play/ctrl.js";
import { PlayView } from "./modes/play/view.jsx";
import { Notices } from "./notices.js";
import { followPage, listenToOwnPage } from "./page-events.js";
import { guardPresses } from "./press-guard.js";
import { takeShortcuts } from "./shortcuts.js";
import { Choices } from "./storage/choices.js";
import { LastVisit } from "./storage/last-visit.js";
import { SavedGames } from "./storage/saved-games.js";
import { sheet } from "./styles.js";
import { html } from "./ui/dom.js";
import { acceptDropAndPaste } from "./ui/drop.js";
import { sound } from "./ui/sounds.js";

/**
 * @import { GameView } from "./bridge/bridge.js"
 * @import { Control, Mode, ModeFolder, Page } from "./modes/mode.js"
 */

/**
 * What the element hears from its app.
 * @typedef {object} Host
 * @property {() => void} onStart
 * @property {() => void} onReady
 * @property {(cause: string, mayBeStale?: boolean) => void} onFailure
 * @property {(theme: string) => void} onTheme
 * @property {(type: string, detail?: object) => void} emit
 */

/**
 * Fill an element. An older build's element calls this too, so its parameters and `App`'s members
 * that `element.js` uses must stay as they are.
 * @param {HTMLElement} element
 * @param {boolean} resumes whether to look for a saved game
 * @param {Host} host
 */
export function createApp(element, resumes, host) {
  const app = new App(element, resumes, host);
  const shadow = /** @type {ShadowRoot} */ (element.shadowRoot);
  shadow.adoptedStyleSheets = [sheet];
  shadow.replaceChildren(app.root);
  return app;
}

/**
 * The state of one element: which mode is showing, and which dialog lies over it.
 * @implements {Page}
 */
export class App {
  root = html("div", { class: "frame" });
  /** A mode that borrows the board, and leaves the game in hand as it is. @type {{ctrl: Mode, View: ModeFolder["View"], start?: object} | null} */
  visit = null;
  dialogs = new DialogsCtrl(() => this.#updateClocks());
  /** Whether the player has made a move here. */
  hasMoved = false;
  notices = new Notices(() => this.redraw());
  language = new Language(() => this.redraw());
  layout = new Layout(() => this.redraw());
  startup = new Startup(() => this.#followStartup());
  #tasks = 0;
  #isHidden = true;
  /** Null while the element is out of the page. @type {AbortController | null} */
  #inPage = null;
  #focus;
  #lastVisit;
  #element;
  #attributes;
  #host;

  /**
   * @param {HTMLElement} element
   * @param {boolean} resumes
   * @param {Host} host
   */
  constructor(element, resumes, host) {
    const attributes = readAttributes(element);
    const { storageKey, boardKey, board, seed } = attributes;
    const { notices, startup } = this;
    this.#element = element;
    this.#attributes = attributes;
    this.#host = host;
    this.choices = new Choices(storageKey, notices.add, attributes.choices);
    this.ledger = new Ledger(storageKey, notices.add);
    this.archives = new Archives(storageKey, notices.add);
    const language = () => this.language.translator.language;
    this.archiveImport = new ArchiveImport(this.archives, language, this.redraw);
    const slot = `${storageKey}:game${boardKey}`;
    const onlyLevel = this.offers("level") ? null : attributes.choices.level;
    this.savedGames = new SavedGames(slot, notices.add, onlyLevel);
    this.#lastVisit = new LastVisit(`${this.savedGames.tabKey}:visit`);
    this.board = new Board(this.language.translator, {
      choices: () => this.choices.now,
      choose: (changes) => this.choices.choose(changes),
      takesMoves: () => Boolean(this.mode.ctrl.onGesture),
      onGesture: (gesture, cell) => this.mode.ctrl.onGesture?.(gesture, cell),
      typing: (key) => this.mode.ctrl.typing?.(key),
      redraw: this.redraw,
    });
    this.#focus = new Focus(this.root, this.board);
    this.play = new PlayCtrl(this, {
      startup,
      notices,
      resumes,
      choices: this.choices,
      savedGames: this.savedGames,
      given: { board, seed },
      isBehindAnother: () => this.visit !== null,
      language,
      confirm: async (question) => Boolean(this.#inPage) && this.dialogs.confirm(question),
      onMove: (before, after) => this.#tellOfMove(before, after),
    });
    this.play.ready
      .then(() => this.#resumeVisit())
      .then(host.onReady, (error) => host.onFailure(detailOf(error)));
    attributes.problems.forEach(notices.add);
    guardPresses(this.root);
    takeShortcuts(this);
    acceptDropAndPaste(this.root, (sources) => this.mayOpen && this.openAll(sources));
  }

  /** @returns {NonNullable<App["visit"]>} */
  get mode() {
    return this.visit ?? { ctrl: this.play, View: /** @type {ModeFolder["View"]} */ (PlayView) };
  }

  /** A file can bring another board, or the answer to this one. */
  get mayOpen() {
    return this.offers("menu") && this.offers("level") && this.offers("help");
  }

  /** @returns {import("../minesweeper.js").MinesweeperState} */
  get state() {
    const { view, seconds, clock } = this.play.game;
    const { status, level, rows, minesLeft, helped, result, record } = view;
    const figures = {
      seconds,
      ms: result?.ms ?? clock.ms,
      score: result?.score ?? 0,
      best: this.ledger.best,
    };
    return { status, level, rows, minesLeft, helped, record, ...figures };
  }

  /** The presses that wait for Python. */
  get waiting() {
    return this.play.game.waiting.map(({ press }) => press);
  }

  get isFirstSlotFree() {
    return this.savedGames.isFirstSlotFree;
  }

  /** Take the place of an older build's app, which could not start. @param {App["waiting"]} presses */
  playWaiting(presses) {
    this.startup.wake();
    for (const press of presses) this.play.click(press);
  }

  /** @type {Page["ledgerOf"]} */
  ledgerOf = (player) => (player === null ? this.ledger : this.archives.ledgerOf(player));

  /** @param {Control} control */
  offers = (control) => this.#attributes.controls.includes(control);

  redraw = () => {
    if (!this.#inPage) return;
    const { theme, language } = this.choices.now;
    this.#host.onTheme(theme);
    this.language.choose(language);
    const { scene, resumeBy } = this.mode.ctrl;
    if (resumeBy) this.#lastVisit.keep(resumeBy);
    const isTurned = this.layout.arrange(this.root, scene);
    this.#focus.keepDuring(() => {
      render(h(Frame, { app: this, scene }), this.root);
      this.board.draw(scene, this.language.translator, isTurned);
    });
  };

  /** @type {Page["attempt"]} */
  attempt = async (task) => {
    this.board.setBusy(++this.#tasks > 0);
    const outcome = await task.catch((error) => void this.report(error));
    this.board.setBusy(--this.#tasks > 0);
    return outcome;
  };

  report = this.notices.report;
  clearReport = () => this.notices.dropReport();

  /** @type {Page["show"]} */
  show = (start) => {
    const before = this.visit;
    if (start) this.clearReport();
    before?.ctrl.close?.();
    const mode = start && MODES[start.mode];
    this.visit = mode && { ...mode, start, ctrl: new mode.Ctrl(this, start) };
    this.visit?.ctrl.begin?.();
    if (this.#inPage && (before || start)) this.tellOwnPage("visit", Boolean(start));
    if (this.#inPage) this.#lastVisit.keep(this.visit?.ctrl.resumeBy);
    this.#updateClocks();
  };

  /** @returns {Page["leave"]} */
  get leave() {
    const { hostsVisit } = this.play;
    return this.visit && this.visit.start !== hostsVisit ? () => this.show(hostsVisit) : null;
  }

  /** @type {Page["tellOwnPage"]} */
  tellOwnPage(type, detail) {
    this.#element.shadowRoot?.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @type {Page["tellHost"]} */
  tellHost = (type, detail) => this.#host.emit(type, detail);

  /** @type {Page["sound"]} */
  sound = (cue) => void (this.choices.now.sound && sound(cue));

  get showsDetails() {
    return this.choices.now.showsDetails;
  }

  toggleDetails = () => {
    this.choices.choose({ showsDetails: !this.showsDetails });
    this.redraw();
  };

  /** @type {Page["focus"]} */
  focus = (action, onlyForKeys) => this.#focus.move(action, onlyForKeys);

  newGame() {
    return this.play.newGame();
  }

  /** If it cannot be read, a notice says why. @param {string | Blob} source */
  async open(source) {
    const opened = await this.attempt(this.play.read(source));
    return Boolean(opened && (await this.play.open(opened)));
  }

  /** What was dropped. Several files are taken for an archive of replays. @param {(string | Blob)[]} sources */
  async openAll(sources) {
    if (sources.length === 1 && this.dialogs.name !== "archive")
      return void (await this.open(sources[0]));
    this.startup.wake();
    this.archiveImport.add(sources.filter((it) => it instanceof File));
    this.dialogs.show("archive");
  }

  attach() {
    this.#inPage?.abort();
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    this.savedGames.claim(true);
    this.startup.followRetries(signal);
    this.language.attach(this.root, signal);
    this.layout.attach(this.root, signal);
    this.board.attach(signal);
    if (!this.visit && this.play.hostsVisit) this.show(this.play.hostsVisit);
    listenToOwnPage(this.#element, signal, {
      "leave-visit": () => this.leave?.(),
      "open-all": (sources) => this.openAll(sources),
    });
    followPage(this.root, this.#attributes.loading, signal, {
      wake: () => this.startup.wake(),
      onStorage: (isRestored) => {
        this.ledger.followOtherTabs();
        this.choices.followOtherTabs();
        this.play.catchUp(isRestored);
        this.redraw();
      },
      setHidden: (isHidden) => {
        if (this.#isHidden && !isHidden) this.play.greetNewDay();
        this.#isHidden = isHidden;
        this.#updateClocks();
      },
    });
  }

  detach() {
    const inPage = this.#inPage;
    this.#inPage = null;
    inPage?.abort();
    this.dialogs.closeAll();
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => {
      if (this.#inPage) return;
      this.archiveImport.stop();
      this.show(null);
    });
    this.savedGames.claim(false);
    render(null, this.root);
  }

  /** Take up changed attributes that do not call for another game. @param {Set<string>} changed */
  followAttributes(changed) {
    const attributes = readAttributes(this.#element);
    const { chording, theme } = { ...this.choices.remembered, ...attributes.choices };
    if (changed.has("chording")) this.choices.now.chording = chording;
    if (changed.has("theme")) this.choices.now.theme = theme;
    this.notices.remove((notice) => this.#attributes.problems.includes(notice));
    attributes.problems.forEach(this.notices.add);
    this.#attributes = attributes;
    if (this.#inPage) this.attach();
  }

  async #resumeVisit() {
    const request = this.#lastVisit.read();
    const fields = { ...request?.fields, nowMs: Date.now() };
    const ledger = this.ledgerOf(request?.player ?? null);
    const start = request && (await ledger.ask(request.op, fields).catch(() => null));
    if (start && !this.visit && !this.play.opening) this.show(start);
  }

  /** The game's clock stops while anything else is in front of the player. */
  #updateClocks() {
    const isAway = this.#isHidden || this.dialogs.isOpen;
    this.play.setAway(isAway || this.visit !== null);
    this.visit?.ctrl.setAway?.(isAway);
    this.redraw();
  }

  #followStartup() {
    const { phase, failure } = this.startup;
    if (phase === "loading") this.#host.onStart();
    if (failure) this.#host.onFailure(failure.detail, failure.trouble !== "busy");
    this.redraw();
  }

  /** @type {(before: GameView, after: GameView) => void} */
  #tellOfMove(before, after) {
    this.hasMoved = true;
    if (before.status === "ready" && after.status !== "ready") this.#host.emit("minesweeper-start");
    this.#host.emit("minesweeper-move");
    if (after.result && !before.result) {
      this.#host.emit("minesweeper-end");
      keepSnapshot();
    }
  }
}
