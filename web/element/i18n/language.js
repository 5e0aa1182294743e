import { CATALOGUES, ENGLISH } from "#catalogues";
import { importPiece } from "../../python/import-piece.js";
import { Translator } from "./translator.js";

/** @import { MessageId } from "./words.js" */

const STALL_SECONDS = 8;

/** The catalogue for a tag such as de-CH, if there is one. @param {string} tag */
const catalogueFor = (tag) =>
  [tag.toLowerCase(), tag.split(/[-_]/)[0].toLowerCase()].find(
    (it) => it === "en" || Object.hasOwn(CATALOGUES, it),
  );

/** Chooses an element's language, and loads it. */
export class Language {
  /** It stays as it is until another language has arrived. */
  translator = new Translator("en", "en", ENGLISH);
  /** The host page's language tag, if the game speaks it. */
  ofHost = "";
  /** @type {"first" | "loading" | "failed" | "loaded"} */
  #status = "first";
  #tag = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** English must not flash by while the first language is on its way. */
  get isAwaited() {
    return this.#status === "first";
  }

  get hasFailed() {
    return this.#status === "failed";
  }

  /** The player does without it. */
  giveUp() {
    if (this.hasFailed) this.#status = "loaded";
    this.#onChange();
  }

  /**
   * Follow the nearest `lang` around the game, and the browser's languages.
   * @param {Node} root
   * @param {AbortSignal} signal
   */
  attach(root, signal) {
    const hosts = hostsOf(root);
    const read = () => {
      const nearest = hosts.map((it) => it.closest("[lang]")).find(Boolean);
      const tag = nearest?.getAttribute("lang") ?? "";
      this.ofHost = catalogueFor(tag) ? tag : "";
    };
    const follow = () => {
      read();
      this.#onChange();
    };
    const watcher = new MutationObserver(follow);
    for (const host of hosts)
      watcher.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    window.addEventListener("languagechange", follow, { signal });
    signal.addEventListener("abort", () => watcher.disconnect());
    read();
  }

  /** @param {string} chosen by the player, or empty */
  choose(chosen) {
    const tag = [this.ofHost, chosen, ...navigator.languages].find(catalogueFor) ?? "en";
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.load();
  }

  async load() {
    const tag = this.#tag;
    const language = catalogueFor(tag) ?? "en";
    if (language === "en") return this.#use(language, ENGLISH);
    if (!this.isAwaited) this.#status = "loading";
    const loaded = await importPiece(CATALOGUES[language], STALL_SECONDS).catch(() => null);
    if (tag !== this.#tag) return;
    if (loaded) this.#use(language, { ...ENGLISH, ...loaded.default });
    else this.#status = "failed";
    this.#onChange();
  }

  /** @type {(language: string, patterns: typeof ENGLISH) => void} */
  #use(language, patterns) {
    const isAnother = language !== this.translator.language;
    this.translator = new Translator(language, localeOf(this.#tag, language), patterns);
    this.#status = "loaded";
    if (isAnother) translateOwnPage(this.translator);
  }
}

/** The site's own pages name their messages, and speak the game's language. @param {Translator} translator */
function translateOwnPage({ language, say }) {
  if (!document.querySelector("title[data-minesweeper-says]")) return;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-minesweeper-says]")) {
    const ids = element.getAttribute("data-minesweeper-says")?.split(" ");
    const [text, tip] = /** @type {MessageId[]} */ (ids);
    element.textContent = say(text);
    if (tip) element.setAttribute("title", say(tip));
  }
}

/**
 * For numbers and dates: the reader's region, unless that would write them in another script.
 * @type {(tag: string, language: string) => string}
 */
function localeOf(tag, language) {
  try {
    const [wanted, spoken] = [tag, language].map((it) => new Intl.Locale(it));
    return wanted.maximize().script === spoken.maximize().script ? wanted.baseName : language;
  } catch {
    return language; // a page may give a tag such as de_DE, which `Intl` refuses
  }
}

/**
 * The game's element, and then that of each shadow root around it.
 * @param {Node} node
 * @returns {Element[]}
 */
function hostsOf(node) {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [root.host, ...hostsOf(root.host)] : [];
}
