import { ATTRIBUTES, BOARD_ATTRIBUTES, readAttributes } from "./attributes.js";
import { Shell } from "./shell/shell.js";
import { adoptStyles } from "./ui/styles.js";

/** @import { MinesweeperGameElement, MinesweeperState } from "../minesweeper.js" */

/** @type {MinesweeperState} */
const NOT_YET = { status: "ready", rows: [], minesLeft: 0, seconds: 0, score: 0, best: 0 };

/**
 * The contract with the host page. All else is the `Shell` inside.
 * @implements {MinesweeperGameElement}
 */
export class MinesweeperGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #states = this.attachInternals().states;
  /** @type {Shell | null} */
  #shell = null;
  #ready = pending();
  /** Attributes set in one go, such as columns, rows and mines, act together. @type {Set<string>} */
  #changed = new Set();

  get ready() {
    this.#applyChanges();
    return this.#ready.promise;
  }

  get state() {
    this.#applyChanges();
    const state = this.#shell?.state ?? NOT_YET;
    return Object.freeze({ ...state, rows: Object.freeze([...state.rows]) });
  }

  async newGame() {
    this.#applyChanges();
    await this.#shell?.newGame();
  }

  /** @param {string | Blob} source */
  async open(source) {
    this.#applyChanges();
    if (!this.#shell) throw new Error("Put the element in the page before opening a board.");
    await this.#shell.open(source);
  }

  connectedCallback() {
    if (this.#shell) this.#shell.attach();
    else this.#mount(true);
  }

  disconnectedCallback() {
    this.#shell?.detach();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (!this.#shell || before === after) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#applyChanges());
  }

  #applyChanges() {
    const changed = this.#changed;
    if (!changed.size) return;
    this.#changed = new Set();
    const otherBoard = BOARD_ATTRIBUTES.some((name) => changed.has(name));
    if (otherBoard || changed.has("storage-key")) this.#mount(!otherBoard);
    else this.#shell?.follow(readAttributes(this), changed);
  }

  /** @param {boolean} resume whether to look for a saved game */
  #mount(resume) {
    this.#shell?.detach();
    this.#renewReady();
    /** @type {Shell} */
    const shell = new Shell(readAttributes(this), resume, {
      onStart: () => this.#renewReady(),
      onReady: () => shell === this.#shell && this.#ready.resolve(),
      onFailure: (cause) => shell === this.#shell && this.#ready.reject(new Error(cause)),
      onTheme: (theme) => shell === this.#shell && this.#showTheme(theme),
      emit: (type) => shell === this.#shell && this.#emit(type),
    });
    this.#shell = shell;
    adoptStyles(this.#shadow);
    this.#shadow.replaceChildren(shell.root);
    if (this.isConnected) shell.attach();
    else shell.detach();
  }

  #renewReady() {
    if (this.#ready.settled) this.#ready = pending();
  }

  /** Lets the host match its own colours with `:state(dark)`. @param {string} theme */
  #showTheme(theme) {
    for (const name of ["light", "dark"]) {
      if (name === theme) this.#states?.add(name);
      else this.#states?.delete(name);
    }
  }

  /** @param {string} type */
  #emit(type) {
    this.dispatchEvent(
      new CustomEvent(type, { bubbles: true, composed: true, detail: this.state }),
    );
  }
}

function pending() {
  let resolve = () => {};
  let reject = (/** @type {Error} */ _) => {};
  /** @type {Promise<void>} */
  const promise = new Promise((...settlers) => {
    [resolve, reject] = settlers;
  });
  // The player sees the cause, so a host that never looks at `ready` gets no unhandled rejection.
  promise.catch(() => {});
  const wait = {
    promise,
    settled: false,
    resolve() {
      wait.settled = true;
      resolve();
    },
    reject(/** @type {Error} */ error) {
      wait.settled = true;
      reject(error);
    },
  };
  return wait;
}
