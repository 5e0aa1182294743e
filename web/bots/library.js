import { sentence } from "../element/i18n/words.js";
import { Drafts, MOST_CHARS } from "./drafts.js";
import { STARTER_NAMES, starterSource } from "./starters.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { MessageId, Words } from "../element/i18n/words.js"
 * @typedef {{origin: "starter" | "draft" | "link", id: string, source: string}} Bot
 */

/** The bots on offer, and the one in the editor. Typing into any but a draft makes a new draft. */
export class Library {
  /** @type {Bot} */
  bot = { origin: "starter", id: STARTER_NAMES[0], source: "" };
  /** The source that a link has brought. @type {string | null} */
  linked = null;
  /** The draft that was deleted last, to be brought back. @type {Draft | null} */
  deleted = null;
  /** The starter that the bot is, or has just been made from. */
  lastStarter = STARTER_NAMES[0];
  #language;
  #notify;

  /**
   * @param {import("../element/i18n/language.js").Language} language
   * @param {(notice: Words) => void} notify
   */
  constructor(language, notify) {
    this.#language = language;
    this.#notify = notify;
    this.drafts = new Drafts();
    const [latest] = this.drafts.all;
    if (latest) this.choose("draft", latest.id);
    else this.catchUp();
  }

  get name() {
    const [{ origin, id }, { say }] = [this.bot, this.#language.translator];
    if (origin === "starter") return say(/** @type {MessageId} */ (`starter.${id}`));
    return this.drafts.find(id)?.name ?? say("workshop.from-link");
  }

  get fileName() {
    return /^.+\.py/.exec(this.name)?.[0] ?? "mybot.py";
  }

  /** @type {(origin: Bot["origin"], id: string) => void} */
  choose(origin, id) {
    this.bot = { origin, id, source: "" };
    this.lastStarter = origin === "starter" ? id : "";
    this.catchUp();
  }

  /** Read the bot again, since another tab or another language may have changed it. */
  catchUp() {
    const { origin, id, source } = this.bot;
    if (origin === "starter") this.bot.source = starterSource(id, this.#language.translator);
    else
      this.bot.source = (origin === "link" ? this.linked : this.drafts.find(id)?.source) ?? source;
  }

  /** @type {(before: string, source: string) => void} */
  edit(before, source) {
    const draft = this.bot.origin === "draft" && this.drafts.find(this.bot.id);
    // Only the text that the editor had is replaced, and never what another tab has typed.
    const isOurs = draft && draft.source === before;
    const name = this.#language.translator.say("workshop.my-bot");
    const { id } = isOurs ? this.drafts.save({ ...draft, source }) : this.drafts.add(name, source);
    this.bot = { origin: "draft", id, source };
  }

  /** @param {File} file */
  async openFile(file) {
    // No character takes more than four bytes.
    const text = await readText(file.slice(0, 4 * MOST_CHARS + 4)).catch(() => "\0");
    // U+FFFD stands for bytes that are not UTF-8, which Python would refuse too.
    if (/[\0\uFFFD]/.test(text.slice(0, MOST_CHARS)))
      return this.#notify(sentence("workshop.not-text", { name: file.name }));
    const source = text.replace(/\r\n?/g, "\n");
    if (source.length > MOST_CHARS)
      return this.#notify(sentence("workshop.too-long", { limit: MOST_CHARS }));
    const same = this.drafts.all.find((draft) => draft.source === source);
    this.choose("draft", (same ?? this.drafts.add(file.name, source)).id);
  }

  deleteDraft() {
    this.deleted = this.drafts.find(this.bot.id);
    this.drafts.remove(this.bot.id);
    // Not another draft, which the second half of a double press would delete too.
    this.choose("starter", STARTER_NAMES[0]);
  }

  bringBack() {
    if (this.deleted) this.choose("draft", this.drafts.save(this.deleted).id);
    this.deleted = null;
  }
}

/** Unlike `text()`, a reader follows a byte order mark. @type {(file: Blob) => Promise<string>} */
const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
