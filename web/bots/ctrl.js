import { Language } from "../element/i18n/language.js";
import { sentence } from "../element/i18n/words.js";
import { Choices } from "../element/storage/choices.js";
import { download } from "../element/ui/files.js";
import { MOST_CHARS } from "./drafts.js";
import { Library } from "./library.js";
import { isBotLink, readLink, writeLink } from "./link.js";
import { Runner } from "./runner.js";

/** @import { Words } from "../element/i18n/words.js" */

export const GAME_COUNTS = [20, 200, 1000, 10_000];
const IN_REPLAY = "replay";

/** The state of bots.html. */
export class WorkshopCtrl {
  level = "medium";
  games = GAME_COUNTS[1];
  /** @type {Words} */
  notice = [];
  /** An address to be copied by hand, where the clipboard is denied. */
  linkToCopy = "";
  /** The link of the game that is open as a replay. */
  replay = "";
  /** The rate of the run before, if it had the same games. @type {number | null} */
  rateBefore = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.choices = new Choices("minesweeper", () => {}, {});
    this.runner = new Runner(redraw);
    this.language = new Language(() => this.catchUp());
    this.library = new Library(this.language, this.tell);
    this.catchUp();
  }

  /** The line at which the code in the editor raised. */
  get errorLine() {
    const { raised, job } = this.runner.shown ?? {};
    return job?.source === this.library.bot.source ? (raised?.line ?? null) : null;
  }

  /** @param {Words} notice */
  tell = (notice) => {
    this.notice = notice;
    this.linkToCopy = "";
    this.redraw();
  };

  /** @param {Partial<Pick<WorkshopCtrl, "level" | "games" | "replay">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  /** With the language, and with other tabs. */
  catchUp() {
    this.choices.followOtherTabs();
    this.language.choose(this.choices.now.language);
    this.library.catchUp();
    this.redraw();
  }

  /** @param {string} language */
  chooseLanguage(language) {
    this.choices.choose({ language });
    this.catchUp();
  }

  /** Change which bot is in the editor. @param {(library: Library) => unknown} change */
  async switchBot(change) {
    this.library.deleted = null;
    this.tell([]);
    await change(this.library);
    this.#followBot();
  }

  /** @type {Library["edit"]} */
  edit = (before, source) => {
    this.library.edit(before, source);
    this.#followBot();
  };

  /** @param {File[]} files */
  openFiles = (files) =>
    this.switchBot((library) => Promise.all(files.map((it) => library.openFile(it))));

  deleteDraft() {
    if (this.library.bot.origin !== "draft") return; // the button is switched off only at the next draw
    this.switchBot((library) => {
      library.deleteDraft();
      this.tell(sentence("workshop.deleted", { name: library.deleted?.name ?? "" }));
    });
  }

  bringBack() {
    this.library.bringBack();
    this.tell([]);
  }

  saveFile() {
    download(this.library.fileName, this.library.bot.source);
  }

  async copyLink() {
    const fragment = await writeLink({ source: this.library.bot.source, level: this.level });
    const address = location.href.split("#")[0] + fragment;
    try {
      await navigator.clipboard.writeText(address);
      this.tell(sentence("workshop.link-copied"));
    } catch {
      this.tell(sentence("share.copy-by-hand"));
      this.linkToCopy = address;
    }
  }

  /** Its code is shown, and no more. */
  async openLink() {
    if (!isBotLink(location.hash)) return;
    const shared = await readLink(location.hash);
    if (shared === "too-long")
      return this.tell(sentence("workshop.too-long", { limit: MOST_CHARS }));
    if (typeof shared === "string") return this.tell(sentence(`workshop.link-${shared}`));
    this.level = shared.level;
    this.library.linked = shared.source;
    await this.switchBot((library) => library.choose("link", ""));
  }

  run = () => {
    const { level, games } = this;
    const { job, tally, phase } = this.runner.bench ?? {};
    const isAlike = phase === "done" && job?.level === level && tally?.games === games;
    this.rateBefore = isAlike ? tally.rate : null;
    this.runner.start({ ...this.#inEditor, games, seed: 0 });
  };

  /** A changed bot gets the same game again, so that the two can be compared. */
  watchOne() {
    const { job } = this.runner.watched ?? {};
    const isSame = job?.source === this.library.bot.source;
    this.runner.start({
      ...this.#inEditor,
      games: null,
      seed: job ? job.seed + Number(isSame) : 0,
    });
  }

  /** @param {number} seed of a game of the last run */
  watchAgain(seed) {
    const { bench } = this.runner;
    if (bench) this.runner.start({ ...bench.job, games: null, seed });
  }

  /** It has an entry in the history, so that Back closes it. @param {string} replay */
  openReplay(replay) {
    if (!this.replay) history.pushState(IN_REPLAY, "");
    this.set({ replay });
  }

  closeReplay() {
    if (this.replay && history.state === IN_REPLAY) history.back();
    this.set({ replay: "" });
  }

  get #inEditor() {
    const { name, bot } = this.library;
    return { name, source: bot.source, level: this.level };
  }

  /** Or a reload would show the link's code in place of the reader's own. */
  #followBot() {
    if (this.library.bot.origin !== "link" && isBotLink(location.hash))
      history.replaceState(null, "", location.href.split("#")[0]);
    this.redraw();
  }
}
