import { Board } from "../board/board.js";
import { fillWith, focusedIn, h, setAttribute } from "../ui/dom.js";
import { acceptDropAndPaste } from "../ui/drop.js";
import { addStyles } from "../ui/styles.js";
import css from "./layout.css";
import { noticeBox } from "./notice-box.js";
import { dropSecondPresses } from "./second-press.js";
import { settingsBar } from "./settings-bar.js";
import { statusBar } from "./status-bar.js";

/**
 * @import { CommandName, DialogName, Mode } from "../modes/mode.js"
 * @import { Chosen } from "../storage/choices.js"
 */

/**
 * @typedef {object} ScreenActions
 * @property {() => Mode} mode
 * @property {() => Chosen} chosen
 * @property {() => unknown} newGame
 * @property {() => (() => unknown) | null} escape what that key does just now
 * @property {(source: string | Blob) => unknown} open
 * @property {(name: DialogName) => unknown} showDialog
 * @property {(changes: Partial<Chosen>) => unknown} choose
 * @property {() => unknown} draw
 * @property {import("../ledger/ledger.js").Ledger} ledger
 * @property {() => unknown} dismissNotice
 * @property {() => unknown} retry
 * @property {() => boolean} hasStakes whether a new game would end something
 */

const NEXT = "button:not([hidden], [hidden] *, [aria-disabled])";

const PHONE_PX = 500;
const LEAST_CELL_PX = 22;

addStyles(css);

/** The frame around a mode: the bars, the board, the notice, and a place for the mode's panel. */
export class Screen {
  #notice;
  #cover = h("div");
  #panel = h("div");
  /** Where the flag button goes on a phone. */
  #thumb = h("div", { class: "thumb" });
  /** Measured only when the window changes, since measuring makes the browser lay out. */
  #portraitWidth = Infinity;
  /** What a screen reader hears. */
  live = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #settings;
  #status;
  #actions;
  /** @type {typeof import("./second-paint.js") | undefined} */
  #later;

  /** @param {ScreenActions & import("./settings-bar.js").SettingsActions} actions */
  constructor(actions) {
    const { mode, voice } = actions;
    const newGame = () => mode().commands.newGame ?? actions.newGame();
    /** @param {CommandName} name */
    const command = (name) => mode().commands[name]?.enabled && mode().commands[name]?.run();
    this.#actions = { ...actions, newGame, command };
    this.board = new Board({
      voice,
      choices: actions.chosen,
      choose: actions.choose,
      canMove: () => Boolean(mode().onGesture),
      onGesture: (gesture, cell) => mode().onGesture?.(gesture, cell),
    });
    this.board.root.append(this.#cover);
    this.#settings = settingsBar(actions);
    this.#status = statusBar({ newGame, command, voice });
    this.#notice = noticeBox(actions);
    this.game = h(
      "div",
      {
        class: "game",
        part: "game",
        role: "group",
        "aria-label": voice.label("bar.game"),
        lang: "en",
      },
      h(
        "div",
        { class: "column" },
        this.#settings.root,
        this.#status.root,
        this.board.root,
        this.#notice.root,
        h("div", { class: "panel", part: "message" }, this.board.zoomBar, this.#thumb, this.#panel),
        this.live,
      ),
    );
    this.root = h("div", { class: "frame" }, h("div", {}, this.game));
    dropSecondPresses(this.root);
    acceptDropAndPaste(this.root, actions.open);
  }

  /** @param {AbortSignal} signal aborted when the element leaves the page */
  attach(signal) {
    this.board.attach(signal);
    const check = () => this.#checkColours();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check, { signal });
    check();
    window.addEventListener("resize", () => this.#fit() && this.#actions.draw(), { signal });
    this.#fit();
  }

  /** Follow the window's shape, and say whether that changed anything. */
  #fit() {
    const [before, { buttons, flagMode }] = [this.#portraitWidth, this.#status];
    const width = this.root.clientWidth || innerWidth;
    this.#portraitWidth = innerHeight > innerWidth ? width : Infinity;
    const holder = this.#portraitWidth < PHONE_PX ? this.#thumb : buttons;
    if (flagMode.parentNode !== holder) holder.append(flagMode);
    return this.#portraitWidth !== before;
  }

  /** Take up what the first paint does without. @param {typeof import("./second-paint.js")} parts */
  complete(parts) {
    this.#later = parts;
    this.board.feedback = parts.feedback(this.board.root, this.board.grid);
    parts.takeKeys(this.root, this.board, this.#settings.select, this.#actions);
  }

  /**
   * @param {Mode} mode
   * @param {{level: string, chosen: Chosen, notice: import("../ui/words.js").Words, failure: import("./notice-box.js").Failure | null}} around
   */
  draw(mode, { level, chosen, notice, failure }) {
    const { scene } = mode;
    const { voice } = this.#actions;
    const focused = focusedIn(this.root);
    if (chosen.theme !== this.game.dataset.theme) {
      this.game.dataset.theme = chosen.theme;
      this.#checkColours();
    }
    setAttribute(this.game, "data-status", scene.status ?? "visit");
    setAttribute(this.game, "data-look", chosen.look);
    const [columns, rows] = [scene.rows[0].length, scene.rows.length];
    const turned = columns > rows && columns * LEAST_CELL_PX > this.#portraitWidth;
    this.board.grid.root.classList.toggle("turned", turned);
    this.root.style.setProperty("--columns", String(turned ? rows : columns));
    this.root.style.setProperty("--rows", String(turned ? columns : rows));

    this.board.draw(scene, Boolean(scene.cover));
    fillWith(this.#cover, scene.cover);
    this.#settings.draw(level, scene.label);
    this.#later?.markDaily(this.#settings.daily, this.#actions);
    this.#status.draw(scene, mode.commands);
    this.#notice.draw(voice.sayAll(notice), failure);
    fillWith(this.#panel, mode.panel);
    mode.draw();

    if (focused && (!focused.isConnected || focused.closest("[hidden], [inert]"))) {
      // What had the focus has gone, so it moves on instead of falling out of the game.
      const next = (scene.cover ?? (scene.status ? null : mode.panel))?.querySelector(NEXT);
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      else this.board.focus();
    }
  }

  async #checkColours() {
    const style = getComputedStyle(this.root);
    const isSet = (/** @type {string} */ name) => style.getPropertyValue(`--minesweeper-${name}`);
    if (!["background", "surface", "revealed", "text"].some(isSet)) return;
    (await import("./legibility.js").catch(() => null))?.keepLegible(this.game);
  }

  /** Tells a screen reader that the board is about to change. @param {boolean} busy */
  setBusy(busy) {
    setAttribute(this.board.root, "aria-busy", busy);
  }
}
