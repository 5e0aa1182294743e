import { CATALOGUES } from "#words";
import { catalogueFor, Voice } from "../ui/voice.js";

/** Chooses an element's language, and gets its words. */
export class Language {
  voice = new Voice();
  /** The host page's, if it has one that the game speaks. */
  ofHost = "";
  /** The first words are English, and must not flash by while another language is on its way. */
  isAwaited = false;
  #tag = "";
  /** @type {Promise<void> | undefined} */
  #loading;
  #isSpoken = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Follow the nearest `lang` around the game, and the browser's languages.
   * @param {HTMLElement} root
   * @param {() => void} choose
   * @param {AbortSignal} signal
   */
  attach(root, choose, signal) {
    const hosts = hostsOf(root);
    const read = () => {
      const tag =
        hosts
          .map((it) => it.closest("[lang]"))
          .find(Boolean)
          ?.getAttribute("lang") ?? "";
      this.ofHost = catalogueFor(tag) ? tag : "";
      choose();
    };
    const watcher = new MutationObserver(read);
    for (const host of hosts)
      watcher.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    window.addEventListener("languagechange", read, { signal });
    signal.addEventListener("abort", () => watcher.disconnect());
    read();
  }

  /** @param {string} chosen by the player, or empty */
  choose(chosen) {
    const tag = [this.ofHost, chosen, ...navigator.languages].find(catalogueFor) ?? "en";
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.#loading = undefined;
    const isEnglish = catalogueFor(tag) === "en";
    this.isAwaited = !(isEnglish || this.#isSpoken);
    if (!isEnglish || this.#isSpoken) this.load().catch(() => {});
  }

  /** Kept when every word is there. English stands in for a language that does not arrive. */
  load() {
    const tag = this.#tag;
    this.#loading ??= this.#speak(tag, tag)
      .catch(() => this.#speak("en", tag))
      .catch((error) => {
        this.#loading = undefined;
        throw error;
      });
    return this.#loading;
  }

  /**
   * @param {string} tag
   * @param {string} wanted
   * @returns {Promise<void>}
   */
  async #speak(tag, wanted) {
    const language = catalogueFor(tag) ?? "en";
    try {
      const { default: patterns } = await CATALOGUES[language]();
      if (wanted !== this.#tag) return this.load();
      this.voice.speak(language, tag, patterns);
      this.#isSpoken = true;
    } finally {
      this.isAwaited &&= wanted !== this.#tag;
      this.#onChange();
    }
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
