import { drawOdds } from "../../board/odds.js";
import { ask, newIdentity } from "../../engine/ask.js";
import { Refusal } from "../../engine/refusal.js";
import { Review } from "../../engine/review.js";
import { Transcript } from "../../engine/transcript.js";
import { keepStanding, storesOf } from "../../storage/standing.js";
import { today } from "../../ui/dates.js";
import { encode } from "../../ui/files.js";
import { sentence } from "../../ui/words.js";
import { fileGame, fileLeftovers } from "./filing.js";
import { Keeper } from "./keeper.js";

/**
 * @import { Played, Turn } from "../../engine/bridge.js"
 * @import { Saved } from "../../storage/shelf.js"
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
  #keeper;

  /**
   * @param {Hand} hand
   * @param {Stage} stage
   * @param {Surroundings} surroundings
   */
  constructor(hand, stage, surroundings) {
    this.#hand = hand;
    this.#stage = stage;
    this.#with = surroundings;
    this.#keeper = new Keeper(surroundings.shelf, hand);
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
    else hand.previous = this.#keeper.lastLeft();
    if (dealt) this.#begin(dealt);
    // The preview of a given board had no start marked, so a click on it was made blind.
    if (String(view.rows) === String(hand.view.rows) && !(dealt && board)) {
      Object.assign(hand, { boardNumber, flagMode, paused, waiting });
      hand.runClock();
    }
    this.#stage.draw();
    this.#keeper.settleIn();
  }

  async #resume() {
    const { shelf } = this.#with;
    for (let saved = shelf.toResume(); saved; saved = shelf.toResume()) {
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
    if (visit) await this.#stage.showOpened({ board: null, visit });
  }

  /** @returns {Promise<import("../../engine/bridge.js").Opened | null>} */
  async #hostsBoard() {
    const [board, identity] = [this.#with.board(), newIdentity()];
    if (!isDaily(board))
      return board ? ask("files.load", { data: await encode(board), identity }) : null;
    return { board: await ask("play.daily", { date: today(), identity }), visit: null };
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
    this.#keeper.leave();
    this.#hand.replace(played.view);
    // Someone who flags by tapping does so in every game.
    this.#hand.flagMode = flagMode && this.#with.choices.now.holdReveals;
    this.#hand.clock.stopAt(played.view.lastMs);
    this.transcript = new Transcript().plus(played.addition);
    this.#keeper.hold(played.id, this.transcript);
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
    const { id } = this.#with.shelf.bookmark;
    if (restored && id !== this.#keeper.id && !(await this.#switchTo(id))) this.#keeper.claim();
    await this.follow();
  }

  /** @param {string | null} [id] */
  async #switchTo(id) {
    const saved = id ? this.#with.shelf.read(id) : null;
    const played = saved && (await this.#load(saved));
    if (!played) return false;
    if (this.#hand.view.unplayed) this.#keeper.leave();
    this.#takeUp(saved, played);
    this.#keeper.claim();
    this.#stage.draw();
    return true;
  }

  /**
   * Catch up with another tab that has this game, so that it has one course and one end.
   * @returns {Promise<boolean>} whether the board changed
   */
  async follow() {
    const hand = this.#hand;
    this.#keeper.keepInStep();
    const news = this.#keeper.news();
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
    const transcript = this.#keeper.transcriptOf(saved);
    const identity = { id: saved.id, date: Date.now() };
    try {
      const played = await ask("play.resume", { transcript, identity, withOdds });
      const lines = transcript + played.addition.lines;
      return { ...played, addition: { ...played.addition, lines } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#keeper.setAside(saved, error.words);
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
    this.#keeper.resume(saved, this.transcript);
    this.#show(played);
  }

  /**
   * Make a move, unless another tab has got in first.
   * @param {(turn: Turn) => Promise<Played | null>} send
   * @returns {Promise<Played | null>} null if it was not made
   */
  async move(send) {
    if (await this.follow()) return null;
    const [hand, { results }] = [this.#hand, this.#stage];
    const stores = storesOf(results);
    const turn = { atMs: hand.clock.ms, nowMs: Date.now(), withOdds: hand.wantsOdds, stores };
    const played = await send(turn);
    if (!played) return null;

    const before = hand.view;
    const transcript = this.transcript.plus(played.addition);
    const commit = () => !this.#keeper.news() && this.#commit(played, transcript, turn.nowMs);
    if (played.standing) {
      const ready = { stores, standing: played.standing };
      const standing = await keepStanding(
        results,
        (stores) => transcript.ask("results.count", { stores, nowMs: turn.nowMs }),
        { ready, along: commit },
      );
      hand.beaten = standing?.beaten ?? false;
    } else commit();
    if (this.transcript !== transcript) return this.follow().then(() => null);

    this.#show(played);
    this.#stage.draw();
    if (played.news.length) this.#stage.announce(played.news);
    if (played.addition.lines) this.#with.onMove(before, played.view);
    if (played.standing && played.view.result)
      fileGame(this.#stage, this.#keeper, played.id, transcript, turn.nowMs);
    return played;
  }

  fileLeftovers() {
    fileLeftovers(this.#stage, this.#keeper, this.#with.shelf);
  }

  /** A saved game, to begin in this one's place, if it is still there. @param {string} id */
  async reopen(id) {
    const saved = this.#with.shelf.read(id);
    const played = saved && (await this.#load(saved));
    return (
      played && {
        ...played,
        view: { ...played.view, lastMs: Math.max(saved.clockMs, played.view.lastMs) },
      }
    );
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
    this.#keeper.save(transcript, view.result ? nowMs : undefined);
    return true;
  }

  /** @param {Played} played */
  #show({ id, view, odds, trouble, verdict, review }) {
    const hand = this.#hand;
    hand.id = id;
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
    if (this.#hand.away) this.keep();
    else this.#review();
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
    this.#keeper.amend(changes);
  }
}
