import { importAddress, PACKAGED, SINGLE_FILE, SITE_URL } from "#build";
import { createApp } from "./app.js";
import { ATTRIBUTES, BOARD_ATTRIBUTES } from "./attributes.js";
import { adoptEarlyProperties, reflectAttributes } from "./properties.js";

/** @import { MinesweeperGameElement, MinesweeperProperties, MinesweeperState } from "../minesweeper.js" */

/** @type {MinesweeperState} */
const NOT_YET = {
  status: "ready",
  level: "",
  rows: [],
  minesLeft: 0,
  seconds: 0,
  ms: 0,
  helped: false,
  record: null,
  score: 0,
  best: 0,
};

let create = createApp;

/** A page may hold this script, open or cached, long after the site's other files have gone. */
async function lookForNewerBuild() {
  if (PACKAGED || SINGLE_FILE) return;
  const address = `${SITE_URL}minesweeper.js`;
  await fetch(address, { cache: "reload" }); // for the next load
  /** @type {{_createApp?: typeof createApp}} */
  const newer = await importAddress(`${address}?${Date.now()}`);
  create = newer._createApp ?? create;
}

/**
 * The contract with the host page. All else is the `App` inside.
 * @implements {Omit<MinesweeperGameElement, keyof MinesweeperProperties>}
 */
export class MinesweeperGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #states = this.attachInternals().states;
  /** @type {import("./app.js").App | null} */
  #app = null;
  #ready = pending();
  #hasMoved = false;
  /** Attributes set in one go, such as columns, rows and mines, act together. @type {Set<string>} */
  #changed = new Set();

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
  }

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
    if (this.#app) await this.#unlessStartFails(this.#app.newGame());
  }

  /** @param {string | Blob} source */
  async open(source) {
    this.#applyChanges();
    if (!this.#app) throw new Error("Put the element in the page before opening a board.");
    return this.#unlessStartFails(this.#app.open(source));
  }

  connectedCallback() {
    if (this.#app) this.#app.attach();
    else {
      adoptEarlyProperties(this);
      this.#mount(true);
      // A host may put one element in before it takes out the one that it replaces.
      queueMicrotask(() => this.#app?.isFirstSlotFree && this.#mount(true));
    }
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
    this.#hasMoved ||= Boolean(this.#app?.hasMoved);
    const otherBoard = BOARD_ATTRIBUTES.some((name) => changed.has(name));
    // A script that sets the level as the page loads is choosing a game, not asking for a new one.
    if (otherBoard || changed.has("storage-key")) this.#mount(!otherBoard || !this.#hasMoved);
    else this.#app?.followAttributes(changed);
  }

  /** @param {boolean} resumes whether to look for a saved game */
  #mount(resumes) {
    this.#app?.detach();
    this.#renewReady();
    const createdBy = create;
    const isCurrent = () => app === this.#app;
    const app = create(this, resumes, {
      onStart: () => this.#renewReady(),
      onReady: () => isCurrent() && this.#ready.resolve(),
      onFailure: async (cause, mayBeStale) => {
        if (mayBeStale) await lookForNewerBuild().catch(() => {});
        if (!isCurrent()) return;
        if (create === createdBy) return this.#ready.reject(new Error(cause));
        this.#mount(true).playWaiting(app.waiting);
      },
      onTheme: (theme) => this.#showTheme(theme),
      emit: (type, detail) => isCurrent() && this.#emit(type, detail),
    });
    this.#app = app;
    if (this.isConnected) app.attach();
    else app.detach();
    return app;
  }

  /** @type {<T>(task: Promise<T>) => Promise<T>} */
  #unlessStartFails(task) {
    return Promise.race([task, this.#ready.promise.then(() => task)]);
  }

  #renewReady() {
    if (this.#ready.settled) this.#ready = pending();
  }

  /** Lets the host match its own colours with `:state(dark)`. @param {string} theme */
  #showTheme(theme) {
    try {
      for (const name of ["light", "dark"]) this.#states[name === theme ? "add" : "delete"](name);
    } catch {
      // Older browsers have no states, or none by such names.
    }
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail = this.state) {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}

reflectAttributes(MinesweeperGame.prototype);

function pending() {
  const wait = { settled: false, resolve() {}, reject(/** @type {Error} */ _) {} };
  /** @type {Promise<void>} */
  const promise = new Promise((resolve, reject) => Object.assign(wait, { resolve, reject }));
  const settle = () => {
    wait.settled = true;
  };
  // The player sees the cause, so a host that never looks at `ready` gets no unhandled rejection.
  promise.then(settle, settle);
  return Object.assign(wait, { promise });
}
