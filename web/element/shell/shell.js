import { BOARDS } from "#build";
import { Launch } from "../engine/launch.js";
import { detailOf } from "../engine/refusal.js";
import { Play } from "../modes/play/play.js";
import { Choices } from "../storage/choices.js";
import { Results } from "../storage/results.js";
import { Shelf } from "../storage/shelf.js";
import { sayAll, sentence } from "../ui/words.js";
import { loadAhead, loadDialogs, loadMode, loadPart, loadSecondPaint } from "./lazy.js";
import { Notices } from "./notices.js";
import { joinDocument } from "./presence.js";
import { Screen } from "./screen.js";

/**
 * @import { GameView } from "../engine/bridge.js"
 * @import { Mode, Stage } from "../modes/mode.js"
 * @import { Chosen } from "../storage/choices.js"
 * @import { Words } from "../ui/words.js"
 * @import { DialogName, Errands } from "./errands.js"
 */

/**
 * What the host page asks for.
 * @typedef {object} Attributes
 * @property {Partial<Chosen>} choices
 * @property {string | null} seed
 * @property {string} loading
 * @property {string} storageKey
 * @property {string} boardKey
 * @property {Words[]} problems
 */

/**
 * @typedef {object} Host
 * @property {() => void} onStart
 * @property {() => void} onReady
 * @property {(cause: string, mayBeStale?: boolean) => void} onFailure
 * @property {() => void} onMissingPart
 * @property {() => void} onVisitEnd
 * @property {(theme: string) => void} onTheme
 * @property {(type: string) => void} emit
 */

/** Puts one element's parts together, and is alone in knowing which mode is on the board. */
export class Shell {
  /** Whether the player has made a move here. */
  hasMoved = false;
  #notices = new Notices(() => this.#draw());
  #launch = new Launch(
    () => this.#onLaunch(),
    () => this.#loadRest(),
  );
  /** A mode that borrows the board, and leaves the game in hand as it is. @type {Mode | null} */
  #visitor = null;
  #tasks = 0;
  #dialogs = 0;
  #hidden = true;
  /** Null while the element is out of the page. @type {AbortController | null} */
  #inPage = null;
  /** @type {Errands | undefined} */
  #errands;
  #host;
  #attributes;
  #choices;
  #results;
  #shelf;
  /** @type {Play} */
  #play;
  /** @type {Screen} */
  #screen;

  /** @type {Stage} */
  #stage = {
    draw: () => this.#draw(),
    announce: (words) => this.#screen.announce(sayAll(words)),
    // Later, so that a mode may ask for it before its first scene is drawn.
    panTo: (cell, asCurrent) =>
      queueMicrotask(() => this.#screen.later?.panTo(this.#screen.board.grid, cell, asCurrent)),
    attempt: (task) => this.#attempt(task),
    report: this.#notices.report,
    visit: async (start) => this.#setVisitor((await loadMode(start.mode)).open(this.#stage, start)),
    leave: () => this.#setVisitor(null),
    offerBoard: async (deal) => {
      const inProgress = await this.#attempt(this.#play.inTurn(() => this.#play.hand.playing));
      if (inProgress && !(await this.#ask("replace"))) return;
      await this.#attempt(this.#play.inTurn((to) => to.playBoard(deal)));
    },
  };

  /**
   * @param {Attributes} attributes
   * @param {boolean} resume whether to look for a saved game
   * @param {Host} host
   */
  constructor(attributes, resume, host) {
    const { storageKey, boardKey } = attributes;
    const notify = this.#notices.add;
    this.#host = host;
    this.#attributes = attributes;
    this.#choices = new Choices(storageKey, notify, attributes.choices);
    this.#results = new Results(storageKey, notify);
    this.#shelf = new Shelf(`${storageKey}:game${boardKey}`, notify);
    this.#play = new Play(this.#stage, this.#surroundings(), resume);
    this.#play.ready.then(host.onReady, (error) => host.onFailure(detailOf(error)));
    if (this.#play.hand.view.result) this.#attempt(this.#loadRest());
    this.#screen = new Screen({
      mode: () => this.#mode,
      chosen: () => this.#choices.now,
      newGame: () => this.newGame(),
      escape: () => this.#visitor && this.#stage.leave,
      open: (source) => this.open(source),
      showDialog: (name) => this.#showDialog(name),
      retry: Launch.retry,
      dismissNotice: () => this.#notices.remove(),
      hasStakes: () => this.#hasStakes,
      chooseLevel: (level) => {
        this.#choices.choose({ level });
        this.newGame();
      },
      chooseNoGuess: (noGuess) => {
        this.#choices.choose({ noGuess });
        if (this.#hasStakes) notify(sentence("notice.next-game"));
        else this.newGame();
      },
    });
    this.root = this.#screen.root;
    // The keys must not wait for Python. If this fails, it is tried again with Python.
    this.root.addEventListener("focusin", () => this.#complete().catch(() => {}), { once: true });
    attributes.problems.forEach(notify);
  }

  get state() {
    const { view, seconds } = this.#play.hand;
    const { status, rows, minesLeft, result } = view;
    return {
      status,
      rows,
      minesLeft,
      seconds,
      score: result?.score ?? 0,
      best: this.#results.best,
    };
  }

  /** The clicks that wait for Python. */
  get waiting() {
    return this.#play.hand.waiting;
  }

  /** Take the place of a shell that could not start. @param {Play["hand"]["waiting"]} waiting */
  carryOn(waiting) {
    this.#launch.wake();
    for (const { gesture, cell, reveals } of waiting)
      this.#play.onGesture?.(reveals ? gesture : "secondary", cell);
  }

  /** Whether it stood aside for an element alike, which has now left the page. */
  get hasLostItsTwin() {
    return this.#shelf.hasLostItsTwin;
  }

  async newGame() {
    await this.#play.newGame();
  }

  /** If it cannot be read, a notice says why. @param {string | Blob} source */
  open(source) {
    return this.#open(source, (reading) => this.#attempt(reading));
  }

  attach() {
    this.#inPage?.abort();
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    this.#shelf.claim(true);
    this.#launch.followRetries(signal);
    joinDocument(this.root, this.#attributes.loading, signal, {
      wake: () => this.#launch.wake(),
      follow: (restored) => this.#play.follow(restored),
      setHidden: (hidden) => {
        this.#hidden = hidden;
        this.#followSight();
      },
    });
    this.#screen.attach(signal);
    this.#draw();
  }

  detach() {
    this.#inPage?.abort();
    this.#inPage = null;
    this.#setVisitor(null);
    this.#shelf.claim(false);
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
  }

  /**
   * Take up changed attributes that do not call for another game.
   * @param {Attributes} attributes
   * @param {Set<string>} changed
   */
  follow(attributes, changed) {
    const { chording, theme } = { ...this.#choices.remembered, ...attributes.choices };
    if (changed.has("chording")) this.#choices.now.chording = chording;
    if (changed.has("theme")) this.#choices.now.theme = theme;
    this.#notices.remove((notice) => this.#attributes.problems.includes(notice));
    attributes.problems.forEach(this.#notices.add);
    this.#attributes = { ...attributes, seed: this.#attributes.seed };
    if (this.#inPage) this.attach();
  }

  get #mode() {
    return this.#visitor ?? this.#play;
  }

  get #hasStakes() {
    return Boolean(this.#mode.scene.label) || this.#play.hasStakes;
  }

  /** @returns {import("../modes/play/play.js").Surroundings} */
  #surroundings() {
    const choices = this.#choices;
    return {
      choices,
      launch: this.#launch,
      shelf: this.#shelf,
      results: this.#results,
      notices: this.#notices,
      deal: () => {
        const { level, columns, rows, mines, noGuess } = choices.now;
        return { level, columns, rows, mines, noGuess, seed: this.#attributes.seed };
      },
      dropSeed: () => {
        this.#attributes.seed = null;
      },
      // New game deals the level that the menu shows, even if a saved game put it there.
      onLevel: (level) => {
        if (Object.hasOwn(BOARDS.levels, level)) choices.now.level = level;
      },
      onMove: (before, after) => this.#onMove(before, after),
    };
  }

  #loadRest() {
    return Promise.all([this.#complete(), loadPart(this.#play.loadRest())]);
  }

  async #complete() {
    const parts = await loadSecondPaint();
    this.#screen.complete(parts);
  }

  #draw() {
    const chosen = this.#choices.now;
    const { level } = this.#play.hand.view;
    const { phase, failure } = this.#launch;
    this.#host.onTheme(chosen.theme);
    this.#screen.draw(this.#mode, {
      level,
      chosen,
      notice: this.#notices.text,
      failure: phase === "failed" ? failure : null,
    });
  }

  /** @param {Mode | null} visitor */
  #setVisitor(visitor) {
    if (this.#visitor) this.#host.onVisitEnd();
    this.#visitor?.close();
    this.#visitor = visitor;
    this.#followSight();
    this.#draw();
  }

  #followSight() {
    this.#play.setAway(this.#hidden || this.#visitor !== null || this.#dialogs > 0);
  }

  /**
   * @template T
   * @param {Promise<T>} task
   */
  async #attempt(task) {
    this.#tasks += 1;
    this.#screen?.setBusy(true);
    const outcome = await task.catch((error) => {
      if (error?.kind === "NotLoaded") this.#host.onMissingPart();
      this.#notices.report(error);
      return undefined;
    });
    this.#draw();
    this.#screen.setBusy(--this.#tasks > 0);
    return outcome;
  }

  /** @type {import("./errands.js").Needs["open"]} */
  #open = async (source, guard) => {
    const read = (/** @type {boolean} */ agreed) => guard(this.#play.read(source, agreed));
    const opened = await read(false);
    if (opened)
      await (await loadSecondPaint()).showOpened(this.#stage, opened, read, (question) =>
        this.#ask(question),
      );
  };

  /** @param {DialogName} name */
  async #showDialog(name) {
    (await this.#loadErrands())?.show(name);
  }

  /** @param {"replace" | "help"} question */
  async #ask(question) {
    return (await (await this.#loadErrands())?.ask(question)) ?? false;
  }

  async #loadErrands() {
    const loaded = this.#errands ? null : await this.#attempt(loadDialogs());
    this.#errands ??= loaded?.errands({
      root: this.#screen.game,
      stage: this.#stage,
      choices: this.#choices,
      results: this.#results,
      level: () => this.#play.hand.view.level,
      sharing: () => this.#mode.sharing,
      tryNewGame: (changes, signal) => this.#play.inTurn((to) => to.tryNewGame(changes, signal)),
      open: this.#open,
      onCover: (change) => {
        this.#dialogs += change;
        this.#followSight();
      },
    });
    return this.#errands;
  }

  #onLaunch() {
    const { phase, failure } = this.#launch;
    if (phase === "loading") this.#host.onStart();
    if (phase === "failed") this.#host.onFailure(failure.detail, failure.trouble !== "busy");
    this.#draw();
  }

  /**
   * @param {GameView} before
   * @param {GameView} after
   */
  #onMove(before, after) {
    if (!this.hasMoved) loadAhead();
    this.hasMoved = true;
    if (before.status === "ready" && after.status !== "ready") this.#host.emit("minesweeper-start");
    if (after.result && !before.result) this.#host.emit("minesweeper-end");
  }
}
