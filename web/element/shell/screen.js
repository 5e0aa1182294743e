import { Board } from "../board/board.js";
import { button } from "../ui/controls.js";
import { focusedIn, h, setAttribute, setText, show } from "../ui/dom.js";
import { acceptDropAndPaste } from "../ui/drop.js";
import { ICONS } from "../ui/icons.js";
import { addStyles } from "../ui/styles.js";
import { say } from "../ui/words.js";
import css from "./layout.css";
import { settingsBar } from "./settings-bar.js";
import { runShortcut } from "./shortcuts.js";
import { statusBar } from "./status-bar.js";

/**
 * @import { CommandName, Mode } from "../modes/mode.js"
 * @import { Chosen } from "../storage/choices.js"
 */

/**
 * @typedef {object} ScreenActions
 * @property {() => Mode} mode
 * @property {() => Chosen} chosen
 * @property {() => unknown} newGame
 * @property {() => (() => unknown) | null} escape what that key does just now
 * @property {(source: string | Blob) => unknown} open
 * @property {(name: "menu" | "custom" | "keys") => unknown} showDialog
 * @property {() => unknown} dismissNotice
 */

addStyles(css);

/** The frame around a mode: the bars, the board, the notice, and a place for the mode's panel. */
export class Screen {
  #noticeText = h("p", { role: "alert" });
  #notice;
  #cover = h("div");
  #panel = h("div");
  #live = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #settings;
  #status;

  /** @param {ScreenActions & import("./settings-bar.js").SettingsActions} actions */
  constructor(actions) {
    const { mode, newGame } = actions;
    /** @param {CommandName} name */
    const command = (name) => mode().commands[name]?.enabled && mode().commands[name]?.run();
    this.board = new Board({
      choices: actions.chosen,
      canMove: () => Boolean(mode().onGesture),
      onGesture: (gesture, cell) => mode().onGesture?.(gesture, cell),
    });
    this.board.root.append(this.#cover);
    this.#settings = settingsBar(actions);
    this.#status = statusBar({ newGame, command });
    this.#notice = h(
      "div",
      { class: "notice", part: "notice", hidden: true },
      this.#noticeText,
      button("dismiss", say("notice.dismiss"), actions.dismissNotice, {
        icon: ICONS.close,
        look: "bare quiet",
      }),
    );
    this.root = h(
      "div",
      { class: "game", part: "game", role: "group", "aria-label": say("bar.game"), lang: "en" },
      h(
        "div",
        { class: "column" },
        this.#settings.root,
        this.#status.root,
        this.board.root,
        this.#notice,
        h("div", { class: "panel", part: "message" }, this.board.zoomBar, this.#panel),
        this.#live,
      ),
    );
    const shortcuts = {
      n: newGame,
      h: () => command("hint"),
      o: () => command("odds"),
      u: () => command("undo"),
      p: () => command("pause"),
      "+": () => this.board.zoom?.step(1),
      "=": () => this.board.zoom?.step(1),
      "-": () => this.board.zoom?.step(-1),
      "?": () => actions.showDialog("keys"),
    };
    this.root.addEventListener("keydown", (event) =>
      runShortcut(event, { ...shortcuts, escape: actions.escape() }),
    );
    acceptDropAndPaste(this.root, actions.open);
  }

  attach() {
    this.board.watchSize(true);
  }

  detach() {
    this.board.watchSize(false);
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
  }

  /**
   * @param {Mode} mode
   * @param {{level: string, chosen: Chosen, notice: string}} around
   */
  draw(mode, { level, chosen, notice }) {
    const { scene } = mode;
    const focused = focusedIn(this.root);
    setAttribute(this.root, "data-theme", chosen.theme);
    setAttribute(this.root, "data-status", scene.status ?? "visit");
    this.root.style.setProperty("--columns", String(scene.rows[0].length));
    this.root.style.setProperty("--rows", String(scene.rows.length));

    this.board.draw(scene, Boolean(scene.cover));
    place(this.#cover, scene.cover);
    this.#settings.draw({ level, label: scene.label, noGuess: chosen.noGuess });
    this.#status.draw(scene, mode.commands);
    show(this.#notice, notice);
    setText(this.#noticeText, notice);
    place(this.#panel, mode.panel);
    mode.draw();

    if (focused && (!focused.isConnected || focused.closest("[hidden], [inert]"))) {
      // What had the focus has gone, so it moves on instead of falling out of the game.
      const next = (scene.cover ?? (scene.status ? null : mode.panel))?.querySelector("button");
      if (next) next.focus({ preventScroll: true });
      else this.board.focus();
    }
  }

  /** Tells a screen reader that the board is about to change. @param {boolean} busy */
  setBusy(busy) {
    setAttribute(this.board.root, "aria-busy", busy);
  }

  /** @param {string} text */
  announce(text) {
    // A new node, so that the same words twice are heard twice.
    this.#live.replaceChildren(h("p", {}, text));
  }
}

/**
 * @param {HTMLElement} holder
 * @param {HTMLElement | null} [content]
 */
function place(holder, content = null) {
  if (holder.firstChild !== content) holder.replaceChildren(...(content ? [content] : []));
}
