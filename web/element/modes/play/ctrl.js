import { ask, newIdentity } from "../../bridge/ask.js";
import { Refusal } from "../../bridge/refusal.js";
import { sentence } from "../../i18n/words.js";
import { saveBackup } from "../../ledger/backup.js";
import { ProofSteps } from "../../proof-steps/ctrl.js";
import { today } from "../../ui/dates.js";
import { toBase64 } from "../../ui/files.js";
import { seriesOptions, startPuzzles } from "../series.js";
import { CurrentGame } from "./current-game.js";
import { Rival, revealedAt } from "./rival.js";
import { Tips } from "./tips.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Identity, Opened, Played, Press, ShownSaving, Tip } from "../../bridge/bridge.js"
 * @import { Chosen } from "../../storage/choices.js"
 * @import { Command, CommandName, GameInHand, Mode, Page, Sharing } from "../mode.js"
 */

/** An answer that takes longer, as after a dense deal or a restart, keeps the player waiting. */
const PATIENCE_MS = { first: 250, later: 1000 };
const DOUBLE_PRESS_MS = 500;

/**
 * The commands of the player's own game. They are queued until Python is up.
 * @implements {Mode}
 * @implements {GameInHand}
 */
export class PlayCtrl {
  /** How many links or files are being read. A move meanwhile would be on the wrong board. */
  opening = 0;
  #broughtBackAt = -Infinity;
  #tips;
  #rival;
  #current;

  /**
   * @param {Omit<Page, "play">} page
   * @param {import("./current-game.js").Setup} setup
   */
  constructor(page, setup) {
    this.page = page;
    this.setup = setup;
    this.#current = new CurrentGame(page, setup);
    this.#rival = new Rival(page);
    this.#tips = new Tips(setup.choices, page);
    this.ready = this.#current.ready;
  }

  get game() {
    return this.#current.game;
  }

  get scene() {
    const { game } = this;
    const ghost = this.#rival.of(game.view, this.setup.choices.now.pace);
    const race = ghost && { own: game.view.revealed, rival: revealedAt(ghost, game.clock.ms) };
    return { ...game.scene(this.#overdue), race: race ?? undefined };
  }

  get hostsVisit() {
    return this.setup.given.board ? this.#current.hostsVisit : null;
  }

  /** Whether Undo brings back the game before this one. */
  get canBringBack() {
    return this.#current.previous !== null && this.page.offers("help");
  }

  /** Whether another game in this one's place would end something, or close another mode. */
  get wouldLoseProgress() {
    const { view, waiting } = this.game;
    return this.setup.isBehindAnother() || waiting.length > 0 || !(view.untouched || view.result);
  }

  /** @returns {Record<Exclude<CommandName, "escape">, Command> & {escape?: Command}} */
  get commands() {
    const { view, paused, playing, flagMode, wantsOdds } = this.game;
    const mayHelp = !paused && this.page.offers("help");
    const isHelpful = playing && mayHelp;
    return {
      newGame: { run: () => this.newGame(), enabled: true },
      flagMode: { run: () => this.#set({ flagMode: !flagMode }), enabled: true, on: flagMode },
      pause: { run: () => this.#set({ paused: !paused }), enabled: playing || paused, on: paused },
      hint: { run: () => this.#hint(), enabled: isHelpful },
      odds: {
        run: () => this.#toggleOdds(),
        enabled: isHelpful,
        on: isHelpful && wantsOdds && !this.game.steps,
      },
      undo: { run: () => this.#undo(), enabled: mayHelp && (view.canUndo || this.canBringBack) },
      ...(this.game.hint && { escape: { run: () => this.#closeHint(), enabled: true } }),
    };
  }

  /** @returns {Sharing} */
  get sharing() {
    const { forms } = this.game.view;
    return {
      forms,
      locked: !forms.includes("board-link"),
      export: (form) =>
        this.#current.inTurn(() => this.game.transcript.ask("play.export", { form })),
    };
  }

  get onGesture() {
    const { paused, view, isUnknown, flagMode } = this.game;
    if (paused || view.result || isUnknown || this.opening) return null;
    const { chording } = this.setup.choices.now;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) =>
      this.click({ gesture, cell, flagMode, chording, allowGuesses: false });
  }

  /** @param {Press} press */
  click(press) {
    const { gesture, flagMode } = press;
    const reveals = gesture !== "secondary" && flagMode === (gesture === "hold");
    // Drop a reveal made while an earlier one is overdue: the player has not seen its result.
    if (reveals && this.#overdue.some((click) => click.reveals)) return;
    const due = performance.now() + (this.game.playing ? PATIENCE_MS.later : PATIENCE_MS.first);
    const click = { press, reveals, due };
    this.game.waiting.push(click);
    if (!reveals || !this.game.id) this.page.redraw();

    return this.#try(async () => {
      const { game } = this;
      if (!game.waiting.includes(click)) return; // it was made on another board
      game.undealt = null;
      try {
        const played = await this.#current.move((turn) =>
          game.transcript.ask("play.click", { turn, press }),
        );
        if (played) this.#react(played);
      } catch (error) {
        if (!(error instanceof Refusal && error.kind === "DealingError")) throw error;
        game.undealt = { press, cause: error.words };
        this.page.board.announce(error.words);
      } finally {
        game.waiting.shift();
      }
    });
  }

  /** @param {Partial<Chosen>} [changes] to the player's choices, for this game and from now on */
  newGame(changes) {
    const { choices, startup, given } = this.setup;
    if (changes) choices.choose(changes);
    if (changes?.level) given.board = "";
    if (startup.phase !== "up") {
      this.#current.restartPreview();
      this.page.redraw();
      return this.#try(() => {});
    }
    const { level } = choices.now; // as it is now, since a reply on its way may change it
    return this.#try(() => {
      choices.now.level = level;
      if (this.hostsVisit) return this.page.show(this.hostsVisit);
      return this.#begin(() => this.#current.next());
    });
  }

  /** @param {boolean} noGuess */
  chooseNoGuess(noGuess) {
    if (!this.wouldLoseProgress) return this.newGame({ noGuess });
    this.setup.choices.choose({ noGuess });
    this.setup.notices.add(sentence("notice.next-game"));
    this.page.redraw();
  }

  /**
   * Start a game with other choices, or reject with Python's refusal and change nothing.
   * @type {(changes: Partial<Chosen>, signal: AbortSignal) => Promise<void>}
   */
  tryNewGame(changes, signal) {
    const deal = async (/** @type {Identity} */ identity) => {
      const played = await ask("play.new", {
        deal: { ...this.#current.deal, ...changes },
        identity,
      });
      signal.throwIfAborted();
      this.setup.choices.choose(changes);
      this.setup.given.board = "";
      return played;
    };
    return this.#current.inTurn(() => this.#begin(deal));
  }

  /** @param {Tip} tip */
  takeTip(tip) {
    if (tip === "no-guess") return this.newGame({ noGuess: true });
    this.setup.choices.choose({ chording: true });
    this.game.tip = null;
    this.page.redraw();
  }

  /** A tab that is looked at again on a later day does not show a finished board. */
  greetNewDay() {
    const { endedOn } = this.game;
    if (endedOn && endedOn !== today() && !this.setup.isBehindAnother()) this.newGame();
  }

  retry() {
    const deal = (/** @type {Identity} */ identity) =>
      this.game.transcript.ask("play.retry", { identity });
    return this.#try(() => this.#begin(deal));
  }

  /** @param {{atTheLoss?: boolean, step?: number, saving?: ShownSaving}} [where] */
  replay({ atTheLoss = false, step = 0, saving } = {}) {
    return this.#tryOnResult(async () => {
      const start = await this.game.transcript.ask("replay.start", { atTheLoss, step });
      this.page.show(/** @type {typeof start} */ ({ ...start, saving }));
    });
  }

  /** The link with which a friend races this win. */
  async raceLink() {
    const exported = await this.#tryOnResult(() =>
      this.game.transcript.ask("play.export", { form: "race-link" }),
    );
    return exported && atob(exported.data);
  }

  /** The words and the link to share. @param {string} title */
  resultToShare(title) {
    return this.#tryOnResult(() => this.game.transcript.ask("play.share", { title }));
  }

  /** Take up the offer of a backup, and say what the file lacks. */
  async backUp() {
    const { game, page } = this;
    const lack = await page.attempt(saveBackup(page.ledger));
    game.offersBackup &&= !lack;
    page.redraw();
    return lack;
  }

  /** @type {GameInHand["offerBoard"]} */
  async offerBoard(deal) {
    if (!(await this.#mayReplace())) return false;
    return Boolean(await this.#try(() => this.#begin(deal).then(() => true)));
  }

  /** @param {string} logic */
  async offerGrade(logic) {
    if (await this.#mayReplace()) await this.newGame({ noGuess: true, logic });
  }

  /** A try at this day's board that has not ended goes on. @param {string} day */
  async offerDaily(day) {
    const isInHand = () => this.game.view.day === day && this.game.hasRow && this.game.playing;
    if (!(await this.#try(isInHand))) return this.offerBoard(() => this.#current.daily(day));
    this.page.show(null);
    return true;
  }

  /** @param {string} day */
  async openFive(day) {
    const { page } = this;
    const start = await page.attempt(startPuzzles(page.ledger, seriesOptions("five", { day })));
    if (start) page.show(start);
    return Boolean(start);
  }

  /** Read a link, a file or pasted text. @param {string | Blob} source */
  read(source) {
    this.opening += 1;
    this.page.redraw();
    const load = async () =>
      ask("files.load", {
        data: await toBase64(source),
        language: this.setup.language(),
        identity: newIdentity(),
      });
    return this.#current.inTurn(() =>
      load().finally(() => {
        this.opening -= 1;
      }),
    );
  }

  /** Put what was read on the board, and say whether it is there now. @param {Opened} opened */
  async open({ board, visit, day, five }) {
    if (five) return this.openFive(five);
    if (day) return this.offerDaily(day);
    if (board) return this.offerBoard(async () => board);
    this.page.show(visit);
    return true;
  }

  /** @type {GameInHand["withGame"]} */
  withGame(task) {
    return this.#try(async () => {
      await this.#current.catchUp();
      const helped = await task(this.game.transcript, this.game.clock.ms);
      if (helped) await this.#current.move(async () => helped);
    });
  }

  /** The board is out of sight, or back in it. @param {boolean} isAway */
  setAway(isAway) {
    if (this.#current.setAway(isAway)) this.catchUp();
  }

  /** @param {boolean} [isRestored] the page is back from the browser's history */
  catchUp(isRestored) {
    if (!this.game.id) return;
    this.#try(async () => {
      if (isRestored) await this.#current.returnToBookmark();
      await this.#current.catchUp();
    });
  }

  get #overdue() {
    const { id, waiting } = this.game;
    return waiting.filter(({ due }) => !id || performance.now() > due);
  }

  /** @type {<T>(task: () => T | Promise<T>) => Promise<T | undefined>} */
  #try(task) {
    return this.page.attempt(this.#current.inTurn(task));
  }

  /**
   * For a press on the result. One before it, such as Undo, may take that away first.
   * @type {<T>(task: () => Promise<T>) => Promise<T | undefined>}
   */
  #tryOnResult(task) {
    return this.#try(() => (this.game.view.result ? task() : undefined));
  }

  /** @param {Parameters<CurrentGame["set"]>[0]} change */
  #set(change) {
    this.#current.set(change);
    this.page.redraw();
  }

  async #mayReplace() {
    if (!(await this.#try(() => this.game.playing))) return true;
    return this.setup.confirm(this.game.hasRow ? "leave-daily" : "replace");
  }

  /** @param {(identity: Identity) => Promise<Played>} deal */
  async #begin(deal) {
    const { board } = this.page;
    const passing = this.setup.notices.passing;
    const played = await deal(newIdentity());
    this.setup.notices.remove((notice) => passing.includes(notice));
    this.#current.begin(played);
    board.announce([...played.news, ...(this.canBringBack ? sentence("guide.bring-back") : [])]);
    if (played.view.start) board.panTo(played.view.start, true);
    this.page.show(null);
  }

  /** @param {Played} played */
  #react({ cue, tip }) {
    const { game, page } = this;
    if (cue) page.sound(cue);
    if (cue === "won" && game.honours?.medal) page.board.celebrate();
    if (tip && this.#tips.isDue(tip)) game.tip = tip;
  }

  /** @param {"play.undo" | "play.hint" | "play.odds"} op */
  #help(op) {
    return this.#current.move((turn) => this.game.transcript.ask(op, { turn }));
  }

  #undo() {
    return this.#try(async () => {
      const { previous } = this.#current;
      // The second half of a double press would take a move back, and so make it a helped game.
      if (!previous && performance.now() - this.#broughtBackAt < DOUBLE_PRESS_MS) return;
      if (this.game.view.canUndo) await this.#help("play.undo");
      else if (previous && (await this.#current.bringBack())) {
        this.page.board.announce(sentence("said.brought-back"));
        this.#broughtBackAt = performance.now();
      }
    });
  }

  /** The first press shows where to look, the second the answer, and each further one a step. */
  #hint() {
    return this.#try(async () => {
      const [{ game }, { board }] = [this, this.page];
      if (game.steps) game.steps.forward();
      else if (game.hint) game.steps = new ProofSteps(game.hint.answer, this.page);
      else if (game.playing) {
        const hint = (await this.#help("play.hint"))?.hint;
        if (!hint) return;
        Object.assign(game, { hint, remark: hint.look });
        board.announce(hint.look.spoken);
        if (hint.look.focus) board.panTo(hint.look.focus);
      }
    });
  }

  #closeHint() {
    this.game.closeHint();
    this.page.redraw();
  }

  #toggleOdds() {
    return this.#try(async () => {
      const { game } = this;
      if (!game.playing) return;
      // A proof hides the odds, so they take its place.
      const isOff = game.wantsOdds && !game.steps;
      if (game.steps) game.closeHint();
      if (isOff) game.odds = null;
      else await this.#help("play.odds");
      game.wantsOdds = game.odds !== null;
    });
  }
}
