import { importFromSite, SITE_URL } from "#build";
import { ATTRIBUTES, BOARD_ATTRIBUTES, readAttributes } from "./attributes.js";
import { adoptEarlyProperties, reflectAttributes } from "./properties.js";
import { Shell } from "./shell/shell.js";
import { adoptStyles } from "./ui/styles.js";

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

/** The code inside an element. After the site is republished, the new build's code replaces it. */
export let parts = { Shell, readAttributes, adoptStyles };

/** A page may hold this script, open or cached, long after its other files have gone. */
async function lookForNewerParts() {
  if (!importFromSite) return;
  const address = `${SITE_URL}minesweeper.js`;
  await fetch(address, { cache: "reload" }); // for the next load
  /** @type {{_parts1?: typeof parts}} */
  const newer = await importFromSite(`${address}?${Date.now()}`);
  parts = newer._parts1 ?? parts;
}

/**
 * The contract with the host page. All else is the `Shell` inside.
 * @implements {Omit<MinesweeperGameElement, keyof MinesweeperProperties>}
 */
export class MinesweeperGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  #states = this.attachInternals().states;
  /** @type {Shell | null} */
  #shell = null;
  #ready = pending();
  #hasMoved = false;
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
    return this.#shell.open(source);
  }

  connectedCallback() {
    if (this.#shell) this.#shell.attach();
    else {
      adoptEarlyProperties(this);
      this.#mount(true);
      // A host may put one element in before it takes out the one that it replaces.
      queueMicrotask(() => this.#shell?.hasLostItsTwin && this.#mount(true));
    }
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
    this.#hasMoved ||= Boolean(this.#shell?.hasMoved);
    const otherBoard = BOARD_ATTRIBUTES.some((name) => changed.has(name));
    // A script that sets the level as the page loads is choosing a game, not asking for a new one.
    if (otherBoard || changed.has("storage-key")) this.#mount(!otherBoard || !this.#hasMoved);
    else this.#shell?.follow(parts.readAttributes(this), changed);
  }

  /** @param {boolean} resume whether to look for a saved game */
  #mount(resume) {
    this.#shell?.detach();
    this.#renewReady();
    /** @type {Shell} */
    const shell = new parts.Shell(parts.readAttributes(this), resume, {
      onStart: () => this.#renewReady(),
      onReady: () => shell === this.#shell && this.#ready.resolve(),
      onFailure: async (cause, mayBeStale) => {
        if (mayBeStale) await this.#renew(shell);
        if (shell === this.#shell) this.#ready.reject(new Error(cause));
      },
      onMissingPart: () => this.#renew(shell),
      onVisitEnd: () => this.#shadow.dispatchEvent(new Event("visit-end")),
      onTheme: (theme) => shell === this.#shell && this.#showTheme(theme),
      emit: (type) => shell === this.#shell && this.#emit(type),
    });
    this.#shell = shell;
    parts.adoptStyles(this.#shadow);
    this.#shadow.replaceChildren(shell.root);
    if (this.isConnected) shell.attach();
    else shell.detach();
  }

  /** Switch to the site's current build, if it is a newer one. @param {Shell} shell */
  async #renew(shell) {
    await lookForNewerParts().catch(() => {});
    if (shell !== this.#shell || shell instanceof parts.Shell) return;
    const { waiting } = /** @type {Shell} */ (shell);
    this.#mount(true);
    this.#shell?.carryOn(waiting);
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

  /** @param {string} type */
  #emit(type) {
    this.dispatchEvent(
      new CustomEvent(type, { bubbles: true, composed: true, detail: this.state }),
    );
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
