import { BOARDS } from "#build";
import { Launch } from "../engine/launch.js";
import { detailOf, Refusal } from "../engine/refusal.js";
import { Ledger } from "../ledger/ledger.js";
import { Play } from "../modes/play/play.js";
import { Choices } from "../storage/choices.js";
import { SavedGames } from "../storage/saved-games.js";
import { sentence } from "../ui/words.js";
import { Director } from "./director.js";
import { Language } from "./language.js";
import { loadAhead, loadPart, loadSecondPaint } from "./lazy.js";
import { Notices } from "./notices.js";
import { mayOpen } from "./offers.js";
import { joinDocument } from "./presence.js";
import { Screen } from "./screen.js";

/**
 * @import { GameView } from "../engine/bridge.js"
 * @import { Chosen } from "../storage/choices.js"
 * @import { Words } from "../ui/words.js"
 */

/**
 * What the host page asks for.
 * @typedef {object} Attributes
 * @property {Partial<Chosen>} choices
 * @property {string | null} seed
 * @property {string} board
 * @property {string[]} controls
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

/** Puts one element's parts together. */
export class Shell {
  /** Whether the player has made a move here. */
  hasMoved = false;
  #notices = new Notices(
    () => this.#draw(),
    () => this.#complete(),
  );
  #language = new Language(
    () => this.#parts,
    () => this.#draw(),
  );
  #launch = new Launch(
    () => this.#onLaunch(),
    () => this.#loadRest(),
  );
  /** Null while the element is out of the page. @type {AbortController | null} */
  #inPage = null;
  #host;
  #attributes;
  #choices;
  #ledger;
  #savedGames;
  /** @type {Director} */
  #director;
  /** @type {Play} */
  #play;
  /** @type {Screen} */
  #screen;

  /**
   * @param {Attributes} attributes
   * @param {boolean} resume whether to look for a saved game
   * @param {Host} host
   */
  constructor(attributes, resume, host) {
    const { storageKey, boardKey } = attributes;
    const notify = this.#notices.add;
    const { voice } = this.#language;
    this.#host = host;
    this.#attributes = attributes;
    this.#choices = new Choices(storageKey, notify, attributes.choices);
    this.#ledger = new Ledger(storageKey, notify);
    this.#savedGames = new SavedGames(`${storageKey}:game${boardKey}`, notify);
    const offers = (/** @type {string} */ control) => this.#attributes.controls.includes(control);
    const director = new Director(() => this.#parts, {
      ledger: this.#ledger,
      offers,
      voice,
      loadWords: () => this.#complete(),
      draw: () => this.#draw(),
      report: (error) => {
        if (error instanceof Refusal && error.kind === "NotLoaded") host.onMissingPart();
        this.#notices.report(error);
      },
      onVisitEnd: host.onVisitEnd,
    });
    this.#director = director;
    this.#play = new Play(director.stage, this.#surroundings(), resume);
    this.#play.ready.then(host.onReady, (error) => host.onFailure(detailOf(error)));
    this.#screen = new Screen({
      voice,
      mode: () => director.mode,
      chosen: () => this.#choices.now,
      newGame: () => this.newGame(),
      escape: () => director.visitor && director.stage.leave,
      offers,
      open: (source) => mayOpen(director.stage) && this.open(source),
      showDialog: director.stage.showDialog,
      retry: Launch.retry,
      dismissNotice: () => this.#notices.remove(),
      hasStakes: () => this.#hasStakes,
      chooseLevel: (level) => {
        this.#choices.choose({ level });
        this.#attributes.board = "";
        this.newGame();
      },
      choose: (changes) => this.#choices.choose(changes),
      draw: () => this.#draw(),
      ledger: this.#ledger,
    });
    this.root = this.#screen.root;
    // The keys must not wait for Python. If this fails, it is tried again with Python.
    this.root.addEventListener("focusin", () => this.#complete().catch(() => {}), { once: true });
    const { view } = this.#play.hand;
    const looksPlain = this.#choices.now.look === "soft" && !matchMedia("(forced-colors)").matches;
    if (view.status !== "ready" || !looksPlain) director.stage.attempt(this.#loadRest());
    attributes.problems.forEach(notify);
  }

  get state() {
    const { view, seconds, clock } = this.#play.hand;
    const { status, level, rows, minesLeft, helped, result, record } = view;
    return {
      status,
      level,
      rows,
      minesLeft,
      seconds,
      ms: result?.ms ?? Math.floor(clock.ms),
      helped,
      record,
      score: result?.score ?? 0,
      best: this.#ledger.best,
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

  /** Whether an identical element, which had the usual saved-game slot, has left the page. */
  get hasLostItsTwin() {
    return this.#savedGames.hasLostItsTwin;
  }

  async newGame() {
    await this.#play.newGame();
  }

  /** If it cannot be read, a notice says why. @param {string | Blob} source */
  open(source) {
    return this.#director.open(source);
  }

  attach() {
    this.#inPage?.abort();
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    this.#savedGames.claim(true);
    this.#launch.followRetries(signal);
    joinDocument(this.root, this.#attributes.loading, signal, {
      wake: () => this.#launch.wake(),
      follow: (restored) => this.#play.follow(restored),
      setHidden: (hidden) => this.#director.setHidden(hidden),
    });
    this.#screen.attach(signal);
    this.#language.attach(signal);
  }

  detach() {
    this.#inPage?.abort();
    this.#inPage = null;
    this.#director.stage.leave();
    this.#savedGames.claim(false);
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
    const { seed, board } = this.#attributes;
    this.#attributes = { ...attributes, seed, board };
    if (this.#inPage) this.attach();
  }

  get #parts() {
    return {
      play: this.#play,
      screen: this.#screen,
      choices: this.#choices,
      language: this.#language,
      notices: this.#notices,
    };
  }

  get #hasStakes() {
    return Boolean(this.#director.mode.scene.label) || this.#play.hasStakes;
  }

  /** @returns {import("../modes/play/play.js").Surroundings} */
  #surroundings() {
    const choices = this.#choices;
    return {
      choices,
      launch: this.#launch,
      savedGames: this.#savedGames,
      notices: this.#notices,
      deal: () => {
        const { level, columns, rows, mines, noGuess, logic } = choices.now;
        return { level, columns, rows, mines, noGuess, logic, seed: this.#attributes.seed };
      },
      chooseNoGuess: (noGuess) => {
        choices.choose({ noGuess });
        if (this.#hasStakes) this.#notices.add(sentence("notice.next-game"));
        else this.newGame();
      },
      board: () => this.#attributes.board,
      dropBoard: () => {
        this.#attributes.board = "";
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
    return loadPart(this.#play.loadRest(this.#complete()));
  }

  async #complete() {
    await null; // lets the element join its page first, since the page may set the language
    const [parts] = await Promise.all([loadSecondPaint(), loadPart(this.#language.load())]);
    const { stage } = this.#director;
    if (Object.hasOwn(stage, "visit")) return;
    Object.assign(stage, parts.laterStage(this.#director, this.#parts));
    this.#screen.complete(parts);
  }

  #draw() {
    const chosen = this.#choices.now;
    const level = this.#play.hand.view.name;
    const { phase, failure } = this.#launch;
    this.#host.onTheme(chosen.theme);
    if (this.#inPage) this.#language.choose(chosen.language);
    this.root.classList.toggle("wordless", this.#language.isAwaited);
    this.#screen.draw(this.#director.mode, {
      level,
      chosen,
      notice: this.#notices.words,
      failure: phase === "failed" ? failure : null,
    });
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
    this.#host.emit("minesweeper-move");
    if (after.result && !before.result) {
      this.#host.emit("minesweeper-end");
      this.#launch.onGameEnd();
    }
  }
}
