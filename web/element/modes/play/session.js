import { drawOdds } from "../../board/odds.js";
import { ask, newIdentity } from "../../engine/ask.js";
import { Refusal } from "../../engine/refusal.js";
import { Review } from "../../engine/review.js";
import { Transcript } from "../../engine/transcript.js";
import { reviewGame } from "../../ledger/coaching.js";
import { today } from "../../ui/dates.js";
import { encode } from "../../ui/files.js";
import { sentence } from "../../ui/words.js";
import { Autosave } from "./autosave.js";
import { Filing, isBackupDue } from "./filing.js";

/**
 * @import { Filed, Played, Turn } from "../../engine/bridge.js"
 * @import { Saved } from "../../storage/saved-game.js"
 * @import { Stage } from "../mode.js"
 * @import { Hand } from "./hand.js"
 * @import { Surroundings } from "./play.js"
 */

const isDaily = (/** @type {string} */ board) => board.toLowerCase() === "daily";

/** Takes the game in hand to Python, and Python's replies to the hand and to storage. */
export class Session {
  transcript = new Transcript();
  #hand;
  #stage;
  #with;
  #autosave;
  #filing;

  /**
   * @param {Hand} hand
   * @param {Stage} stage
   * @param {Surroundings} surroundings
   */
  constructor(hand, stage, surroundings) {
    this.#hand = hand;
    this.#stage = stage;
    this.#with = surroundings;
    this.#autosave = new Autosave(surroundings.savedGames, hand);
    this.#filing = new Filing(stage, surroundings.savedGames);
  }

  /**
   * The first game of this visit. Clicks made on its preview stay good if it looks the same.
   * @param {boolean} resume whether to look for a saved game
   */
  async open(resume) {
    const hand = this.#hand;
    const resumed = await this.#resume();
    const board = this.#with.board();
    // A host's daily board moves on at midnight, unless yesterday's is still being played.
    const isStale =
      isDaily(board) &&
      resumed?.played.view.day !== today() &&
      resumed?.played.view.status !== "playing";
    const dealt = resumed && resume && !isStale ? null : await this.deal();
    const { boardNumber, view, flagMode, paused, waiting } = hand;
    if (resumed) this.#takeUp(resumed.saved, resumed.played);
    else hand.previous = this.#autosave.lastLeft();
    if (dealt) this.#begin(dealt);
    // The preview of a given board had no start marked, so a click on it was made blind.
    if (String(view.rows) === String(hand.view.rows) && !(dealt && board)) {
      Object.assign(hand, { boardNumber, flagMode, paused, waiting });
      hand.runClock();
    }
    this.#stage.draw();
    this.#autosave.settleIn();
  }

  async #resume() {
    const { savedGames } = this.#with;
    for (let saved = savedGames.toResume(); saved; saved = savedGames.toResume()) {
      const played = await this.#load(saved);
      if (played) return { saved, played };
    }
    return null;
  }

  /** A bad attribute is reported, and the game goes on with the first level. */
  async deal() {
    const { choices, deal, notices } = this.#with;
    const send = () => ask("play.new", { deal: deal(), identity: newIdentity() });
    try {
      return (await this.#hostsBoard())?.board ?? (await send());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.add(error.words);
      choices.now.level = "easy";
      this.#with.dropSeed();
      this.#with.dropBoard();
      return send();
    }
  }

  /** The `board` attribute may also be the link of a replay or of a position. */
  async showHostsVisit() {
    const { visit } = (await this.#hostsBoard().catch(() => null)) ?? {};
    if (visit) await this.#stage.showOpened({ board: null, visit, day: null });
  }

  /** @returns {Promise<import("../../engine/bridge.js").Opened | null>} */
  async #hostsBoard() {
    const board = this.#with.board();
    if (!board) return null;
    const opened = isDaily(board)
      ? { board: null, visit: null, day: today() }
      : await ask("files.load", { data: await encode(board), identity: newIdentity() });
    return opened.day ? { ...opened, board: await this.daily(opened.day) } : opened;
  }

  /** The board of this day, or the player's try at it if that has not ended. @param {string} date */
  async daily(date) {
    const [{ ledger }, { savedGames }] = [this.#stage, this.#with];
    await this.#fileTry();
    const kept = (await ledger.ofDay(date)).map(({ id }) => ledger.record(id).catch(() => null));
    const records = (await Promise.all(kept)).flatMap((record) => record ?? []);
    const tries = savedGames.all().filter(({ picture }) => picture.level === "daily");
    const fields = { date, records, saved: tries.map((it) => savedGames.transcriptOf(it)) };
    const played = await ledger.ask("play.daily", { ...fields, identity: newIdentity() });
    // The saved game also has the time since the last move, unless the try went on elsewhere.
    const saved = savedGames.read(played.id);
    const again = saved && saved.clockMs >= played.view.lastMs && (await this.#load(saved));
    if (again) return { ...again, view: { ...again.view, lastMs: saved.clockMs } };
    if (saved) savedGames.remove(saved.id);
    return played;
  }

  /** A daily that is under way goes to the ledger as it is left, so it can go on anywhere. */
  async #fileTry() {
    const { id, hasRow, playing } = this.#hand;
    if (hasRow && playing && !this.#with.savedGames.read(id)?.filed)
      await this.#filing.file(id, this.transcript);
  }

  /** Put a new game in this one's place. @param {Played} played */
  begin(played) {
    this.#begin(played);
    this.#stage.draw();
    this.#stage.announce([
      ...played.news,
      ...(this.#hand.previous && this.#stage.offers("help") ? sentence("guide.bring-back") : []),
    ]);
    if (played.view.start) this.#stage.panTo(played.view.start, true);
  }

  /** @param {Played} played */
  #begin(played) {
    const { flagMode } = this.#hand;
    this.#fileTry().catch(this.#stage.report);
    this.#autosave.leave();
    this.#hand.replace(played.view);
    // Someone who flags by tapping does so in every game.
    this.#hand.flagMode = flagMode && this.#with.choices.now.holdReveals;
    this.#hand.clock.stopAt(played.view.lastMs);
    this.transcript = new Transcript().plus(played.addition);
    this.#autosave.hold(played.id, this.transcript);
    this.#show(played);
  }

  /** Go back to the game that this one took the place of. */
  async bringBack() {
    const { previous } = this.#hand;
    if (await this.#switchTo(previous)) this.#stage.announce(sentence("said.brought-back"));
    else this.#hand.previous = null;
  }

  /** @param {boolean} restored from the browser's history, so the tab may have another game by now */
  async catchUp(restored) {
    const { id } = this.#with.savedGames.bookmark;
    if (restored && id !== this.#autosave.id && !(await this.#switchTo(id))) this.#autosave.claim();
    await this.follow();
  }

  /** @param {string | null} [id] */
  async #switchTo(id) {
    const saved = id ? this.#with.savedGames.read(id) : null;
    const played = saved && (await this.#load(saved));
    if (!played) return false;
    if (this.#hand.view.unplayed) this.#autosave.leave();
    this.#takeUp(saved, played);
    this.#autosave.claim();
    this.#stage.draw();
    return true;
  }

  /**
   * Catch up with another tab that has this game, so that it has one course and one end.
   * @returns {Promise<boolean>} whether the board changed
   */
  async follow() {
    const hand = this.#hand;
    this.#autosave.keepInStep();
    const news = this.#autosave.news();
    if (!news) return false;
    const played = news !== "ended" && (await this.#load(news, hand.wantsOdds));
    if (played) {
      const { wantsOdds, flagMode } = hand;
      this.#takeUp(news, played);
      Object.assign(hand, { wantsOdds, flagMode });
      this.#stage.draw();
    } else {
      if (news === "ended") this.#with.notices.add(sentence("guide.ended-elsewhere"));
      this.begin(await this.deal());
    }
    return true;
  }

  /**
   * @param {Saved} saved
   * @returns {Promise<Played | null>} null if it cannot be read, of which the player is told
   */
  async #load(saved, withOdds = false) {
    const transcript = this.#with.savedGames.transcriptOf(saved);
    const identity = { id: saved.id, date: Date.now() };
    try {
      const played = await ask("play.resume", { transcript, identity, withOdds });
      const lines = transcript + played.addition.lines;
      return { ...played, addition: { ...played.addition, lines } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#with.savedGames.setAside(saved, error.words);
      return null;
    }
  }

  /**
   * @param {Saved} saved
   * @param {Played} played with the whole transcript
   */
  #takeUp(saved, played) {
    const clockMs = Math.max(saved.clockMs, played.view.lastMs);
    this.#hand.replace(played.view, { ...saved, clockMs });
    this.transcript = new Transcript().plus(played.addition);
    this.#autosave.resume(saved, this.transcript);
    this.#show(played);
    this.#compare().catch(this.#stage.report);
  }

  /** Show how a game that had ended already compares with the others. */
  async #compare() {
    const { transcript } = this;
    if (!this.#hand.view.result) return;
    const { honours } = await this.#filing.prepare(transcript, null);
    if (transcript !== this.transcript) return;
    this.#hand.honours ??= honours;
    this.#stage.draw();
  }

  /**
   * Make a move, unless another tab has got in first.
   * @param {(turn: Turn) => Promise<Played | null>} send
   * @returns {Promise<Played | null>} null if it was not made
   */
  async move(send) {
    if (await this.follow()) return null;
    const hand = this.#hand;
    const played = await send({ atMs: hand.clock.ms, withOdds: hand.wantsOdds });
    if (!played) return null;

    const [before, nowMs] = [hand.view, Date.now()];
    const transcript = this.transcript.plus(played.addition);
    const isFiled = played.hasRow && played.view.status !== before.status;
    const filed = isFiled ? await this.#filing.prepare(transcript, nowMs) : null;
    if (this.#autosave.news()) return this.follow().then(() => null);
    this.#commit(played, transcript, nowMs);
    if (filed) {
      hand.honours = filed.honours;
      this.#store(played, transcript, filed).catch(this.#stage.report);
    }

    this.#show(played);
    this.#stage.draw();
    if (played.news.length) this.#stage.announce(played.news);
    if (played.addition.lines) this.#with.onMove(before, played.view);
    return played;
  }

  /** @type {(played: Played, transcript: Transcript, filed: Filed) => Promise<void>} */
  async #store({ id, view }, transcript, filed) {
    await this.#filing.store(id, transcript, filed);
    const isDue = view.result && (await isBackupDue(this.#stage, this.#with.choices));
    if (isDue && transcript === this.transcript) {
      this.#hand.offersBackup = true;
      this.#with.choices.choose({ gamesAtBackup: this.#stage.ledger.standing.games });
    }
    this.#stage.draw();
    if (view.result) await reviewGame(this.#stage.ledger, transcript);
  }

  fileLeftovers() {
    this.#filing.fileLeftovers().then(this.#stage.draw, this.#stage.report);
  }

  /**
   * @param {Played} played
   * @param {Transcript} transcript
   * @param {number} nowMs
   */
  #commit({ view }, transcript, nowMs) {
    const hand = this.#hand;
    if (String(view.rows) !== String(hand.view.rows)) hand.hint = hand.remark = hand.walker = null;
    if (view.result) hand.clock.stopAt(view.lastMs);
    hand.view = view;
    this.transcript = transcript;
    this.#autosave.save(transcript, view.result ? nowMs : undefined);
    return true;
  }

  /** @param {Played} played */
  #show({ id, view, odds, trouble, verdict, review, hasRow }) {
    const hand = this.#hand;
    hand.id = id;
    hand.hasRow = hasRow;
    hand.odds = drawOdds(odds);
    if (trouble.length) {
      hand.wantsOdds = false;
      this.#with.notices.add(trouble);
    }
    if (verdict) hand.remark = verdict;
    hand.review = review && new Review(this.transcript, review);
    hand.runClock();
    this.#with.onLevel(view.level);
    if (verdict?.focus) this.#stage.panTo(verdict.focus);
    this.#review();
  }

  /** The board has gone out of sight, or come back. A tab that closes while hidden saves again. */
  followSight() {
    this.#hand.runClock();
    if (!this.#hand.away) return this.#review();
    this.keep();
    this.#fileTry().catch(this.#stage.report);
  }

  /** Judge a win for as long as it is in sight. */
  #review() {
    const hand = this.#hand;
    const { review } = hand;
    const isWanted = () => hand.review === review && !hand.away;
    review?.run(isWanted, () => this.#stage.draw()).catch((error) => this.#stage.report(error));
  }

  /** @param {Partial<Saved>} [changes] */
  keep(changes) {
    this.#hand.runClock();
    this.#autosave.amend(changes);
  }
}
