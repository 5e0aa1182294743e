import { catalogueFor, Voice } from "../ui/voice.js";
import { sentence } from "../ui/words.js";

/** Chooses an element's language. `catalogues.js` gets its words, and puts them on the screen. */
export class Language {
  voice = new Voice();
  /** The host page's language tag, if the game speaks it. */
  ofHost = "";
  /** The first words are English, and must not flash by while another language is on its way. */
  isAwaited = false;
  tag = "";
  /** Undefined until words are first asked for. @type {Promise<void> | null | undefined} */
  #loading;
  #parts;
  #draw;

  /**
   * @param {() => import("./director.js").Parts} parts
   * @param {() => void} draw
   */
  constructor(parts, draw) {
    this.#draw = draw;
    this.#parts = parts;
  }

  /** Follow the nearest `lang` around the game, and the browser's languages. @param {AbortSignal} signal */
  attach(signal) {
    const hosts = hostsOf(this.#parts().screen.root);
    const read = () => {
      const tag =
        hosts
          .map((it) => it.closest("[lang]"))
          .find(Boolean)
          ?.getAttribute("lang") ?? "";
      this.ofHost = catalogueFor(tag) ? tag : "";
      this.#draw();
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
    if (tag === this.tag) return;
    this.tag = tag;
    const isFirst = this.#loading === undefined;
    this.isAwaited = isFirst && catalogueFor(tag) !== "en";
    if (isFirst && !this.isAwaited) return; // the first paint has its English
    this.#loading = null;
    this.load().catch(() => this.#parts().notices.add(sentence("start.not-loaded")));
  }

  /** Resolves when the whole catalogue has loaded. */
  load() {
    this.#loading ??= import("./catalogues.js")
      .then(({ speak }) => speak(this.#parts()))
      .catch((error) => {
        this.#loading = null;
        throw error;
      })
      .finally(() => {
        this.isAwaited = false;
        this.#draw();
      });
    return this.#loading;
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
