import { askLater } from "../bridge/jobs.js";
import { wordsOf } from "../bridge/refusal.js";
import { Transcript } from "../bridge/transcript.js";
import { toBase64 } from "../ui/files.js";

/**
 * @import { ArchiveReviewed, Entry } from "../bridge/bridge.js"
 * @import { Words } from "../i18n/words.js"
 */

/** Each write folds the archive afresh, so games are written some at a time. */
const WRITE_EVERY_MS = 10_000;

/** Reads many replays into their players' archives, in the background. */
export class ArchiveImport {
  /** @type {File[]} */
  files = [];
  done = 0;
  added = 0;
  repeats = 0;
  /** @type {{name: string, cause: Words}[]} */
  skipped = [];
  /** Of the latest game. @type {string | null} */
  player = null;
  /** Why it has stopped by itself. @type {Words} */
  trouble = [];
  isRunning = false;
  #isWanted = false;
  #running = Promise.resolve();
  /** The games that are read and not yet written, by player and id. @type {Map<string, Map<string, Entry[]>>} */
  #unwritten = new Map();
  #archives;
  #language;
  #redraw;

  /**
   * @param {import("./archives.js").Archives} archives
   * @param {() => string} language
   * @param {() => void} redraw
   */
  constructor(archives, language, redraw) {
    this.#archives = archives;
    this.#language = language;
    this.#redraw = redraw;
  }

  get isFinished() {
    return this.done === this.files.length && !this.#unwritten.size;
  }

  /** @param {File[]} files */
  add(files) {
    if (this.isFinished) this.#forgetFiles();
    this.files = this.files.concat(files);
    return this.run();
  }

  stop() {
    this.#isWanted = false;
  }

  /** Before an archive is erased, which a later write would make anew. */
  async cancel() {
    this.stop();
    await this.#running;
    this.#unwritten.clear();
    this.#forgetFiles();
  }

  run() {
    this.#isWanted = true;
    if (!this.isRunning) this.#running = this.#readAll();
    return this.#running;
  }

  #forgetFiles() {
    Object.assign(this, { files: [], done: 0, added: 0, repeats: 0, skipped: [], player: null });
  }

  async #readAll() {
    Object.assign(this, { isRunning: true, trouble: [] });
    try {
      do {
        const writeAt = performance.now() + WRITE_EVERY_MS;
        while (this.#hasWork && performance.now() < writeAt) {
          this.#redraw();
          await this.#readOrSkip(this.files[this.done]);
          this.done += 1;
        }
        await this.#write();
      } while (this.#hasWork);
    } catch (error) {
      this.trouble = wordsOf(error);
    }
    this.isRunning = false;
    this.#redraw();
  }

  get #hasWork() {
    return this.#isWanted && this.done < this.files.length;
  }

  /** @param {File} file */
  async #readOrSkip(file) {
    await this.#read(file).catch((error) => {
      this.skipped.push({ name: file.webkitRelativePath || file.name, cause: wordsOf(error) });
    });
  }

  /** @param {File} file */
  async #read(file) {
    const fields = { language: this.#language(), modifiedMs: Math.max(0, file.lastModified) };
    const read = await askLater("archive.read", { ...fields, data: await toBase64(file) });
    const { player, id } = read;
    this.player = player;
    const stored = await this.#archives.ledgerOf(player).latest({ ids: [id] }, 1);
    if (stored.rows.length || this.#unwritten.get(player)?.has(id)) return void this.repeats++;
    const game = new Transcript().plus(read.game);
    /** @type {ArchiveReviewed} */
    let reviewed = { next: null, entries: [] };
    do reviewed = await game.ask("archive.review", { search: reviewed.next }, askLater);
    while (reviewed.next);
    this.#unwritten.set(
      player,
      (this.#unwritten.get(player) ?? new Map()).set(id, reviewed.entries),
    );
    this.added += 1;
  }

  async #write() {
    for (const [player, games] of this.#unwritten) {
      await this.#archives.add(player, [...games.values()].flat());
      this.#unwritten.delete(player);
    }
  }
}
