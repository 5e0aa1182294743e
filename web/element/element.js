import { App } from "./app.js";
import { ATTRIBUTES, BOARD_ATTRIBUTES, readAttributes } from "./attributes.js";
import { openSource } from "./opening.js";
import { styleSheet } from "./styles/index.js";

/** @import { MinesweeperGameElement, MinesweeperState } from "../minesweeper.js" */

/** @type {MinesweeperState} */
const NOT_YET = { status: "ready", rows: [], minesLeft: 0, seconds: 0, score: 0, best: 0 };

/**
 * The contract with the host page. All else is the `App` inside.
 * @implements {MinesweeperGameElement}
 */
export class MinesweeperGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #states = this.attachInternals().states;
  /** @type {App | null} */
  #app = null;
  #ready = pending();
  /** Attributes set in one go, such as columns, rows and mines, act together. @type {Set<string>} */
  #changed = new Set();

  get ready() {
    this.#applyChanges();
    return this.#ready.promise;
  }

  get state() {
    this.#applyChanges();
    const state = this.#app?.state ?? NOT_YET;
    return Object.freeze({ ...state, rows: Object.freeze([...state.rows]) });
  }

  async newGame() {
    this.#applyChanges();
    await this.#app?.newGame();
  }

  /** @param {string | Blob} source */
  async open(source) {
    this.#applyChanges();
    if (!this.#app) throw new Error("Put the element in the page before opening a board.");
    await openSource(this.#app, source);
  }

  connectedCallback() {
    if (this.#app) this.#app.attach();
    else this.#mount(true);
  }

  disconnectedCallback() {
    this.#app?.detach();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (!this.#app || before === after) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#applyChanges());
  }

  #applyChanges() {
    const changed = this.#changed;
    if (!changed.size) return;
    this.#changed = new Set();
    const otherBoard = BOARD_ATTRIBUTES.some((name) => changed.has(name));
    if (otherBoard || changed.has("storage-key")) this.#mount(!otherBoard);
    else this.#app?.follow(readAttributes(this), changed);
  }

  /** @param {boolean} resume whether to look for a saved game */
  #mount(resume) {
    this.#app?.detach();
    this.#renewReady();
    /** @type {App} */
    const app = new App(readAttributes(this), resume, {
      onStart: () => this.#renewReady(),
      onReady: () => app === this.#app && this.#ready.resolve(),
      onFailure: (cause) => app === this.#app && this.#ready.reject(new Error(cause)),
      onTheme: (theme) => app === this.#app && this.#showTheme(theme),
      emit: (type) => app === this.#app && this.#emit(type),
    });
    this.#app = app;
    this.#shadow.adoptedStyleSheets = [styleSheet()];
    this.#shadow.replaceChildren(app.root);
    if (this.isConnected) app.attach();
    else app.detach();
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
  /** @type {PromiseWithResolvers<void>} */
  const { promise, resolve, reject } = Promise.withResolvers();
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
