import { Board } from "./board/board.js";
import { button } from "./controls.js";
import { focusedIn, h, setAttribute, setText, show } from "./dom.js";
import { acceptDropAndPaste } from "./drop.js";
import { openSource } from "./opening.js";
import { playPanel } from "./panels/play.js";
import { resultPanel } from "./panels/result.js";
import { settingsBar } from "./panels/settings-bar.js";
import { statusBar } from "./panels/status-bar.js";
import { sceneOf } from "./scene.js";
import { runShortcut } from "./shortcuts.js";
import { BAR, NOTICES } from "./text.js";

/** @import { App } from "./app.js" */

/** Puts the parts of the game together, and draws them from the app's state. */
export class Screen {
  #app;
  #parts;
  #cover;
  #noticeText = h("p", { role: "alert" });
  #notice;
  #visit = h("div");
  #live = h("div", { class: "unseen", role: "status", "aria-live": "polite" });

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.board = new Board({
      choices: () => app.options.now,
      canMove: () => app.showsGame && !app.opening && !app.session.view.result,
      onGesture: (gesture, cell) => app.moves.click(gesture, cell),
    });
    const [settings, status] = [settingsBar(app), statusBar(app)];
    const [play, result] = [playPanel(app), resultPanel(app)];
    this.#parts = [settings, status, play, result];
    this.#cover = h(
      "div",
      { class: "cover", hidden: true },
      h("p", {}, BAR.paused),
      button("resume", BAR.resume, () => app.togglePause(), { icon: "play", look: "primary" }),
    );
    this.board.root.append(this.#cover);
    this.#notice = h(
      "div",
      { class: "notice", part: "notice", hidden: true },
      this.#noticeText,
      button("dismiss", NOTICES.dismiss, () => app.notices.remove(), {
        icon: "close",
        look: "bare quiet",
      }),
    );
    const panel = h(
      "div",
      { class: "panel", part: "message" },
      this.board.zoom.root,
      play.root,
      result.root,
      this.#visit,
    );
    this.root = h(
      "div",
      { class: "game", part: "game", role: "group", "aria-label": BAR.game, lang: "en" },
      h(
        "div",
        { class: "column" },
        settings.root,
        status.root,
        this.board.root,
        this.#notice,
        panel,
        this.#live,
      ),
    );
    this.root.addEventListener("keydown", (event) => runShortcut(app, event));
    acceptDropAndPaste(this.root, (source) => openSource(app, source));
  }

  attach() {
    this.board.zoom.watch(true);
  }

  detach() {
    this.board.zoom.watch(false);
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
  }

  draw() {
    const { session, options, notices, visit } = this.#app;
    const scene = sceneOf(this.#app);
    const focused = focusedIn(this.root);
    const covered = session.paused && !visit;
    setAttribute(this.root, "data-theme", options.now.theme);
    setAttribute(this.root, "data-status", visit ? "visit" : session.view.status);
    this.root.style.setProperty("--columns", String(scene.rows[0].length));
    this.root.style.setProperty("--rows", String(scene.rows.length));

    this.board.draw(scene, covered);
    show(this.#cover, covered);
    for (const part of this.#parts) part.draw(scene);
    show(this.#notice, notices.text);
    setText(this.#noticeText, notices.text);
    if (this.#visit.firstChild !== (visit?.root ?? null)) {
      this.#visit.replaceChildren(...(visit ? [visit.root] : []));
    }
    visit?.draw();
    if (focused && (!focused.isConnected || focused.closest("[hidden], [inert]")))
      this.#refocus(covered);
  }

  /** Tells a screen reader that the board is about to change. @param {boolean} busy */
  setBusy(busy) {
    setAttribute(this.board.root, "aria-busy", busy);
  }

  /** @param {string} words */
  say(words) {
    // A new node, so that the same words twice are heard twice.
    this.#live.replaceChildren(h("p", {}, words));
  }

  /** What had the focus has gone, so it moves on instead of falling out of the game. @param {boolean} covered */
  #refocus(covered) {
    const next = (covered ? this.#cover : this.#visit).querySelector("button");
    if (next) next.focus({ preventScroll: true });
    else this.board.focus();
  }
}
