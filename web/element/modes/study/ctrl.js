import { drawOdds } from "../../board/odds.js";
import { ask } from "../../bridge/ask.js";
import { ProofSteps } from "../../proof-steps/ctrl.js";
import { keepPosition, lastPosition } from "./last-position.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Edit, Setting, Study } from "../../bridge/bridge.js"
 * @import { MenuEntry, Mode, Page, Scene, Sharing } from "../mode.js"
 */

/** @type {Record<string, string>} */
const COVERING_KEYS = { f: "F", h: "#", "#": "#", "?": "#", backspace: "#", delete: "#" };
const MOST_UNDONE = 500;

/**
 * The analysis board: a position to think about or to edit. Its answer shows only when asked for.
 * @implements {Mode}
 */
export class Ctrl {
  /** @type {MenuEntry} */
  static menuEntry = {
    label: "study.menu",
    icon: "odds",
    needs: "help",
    start: ({ ledger }) => ask("study.start", { link: lastPosition(ledger) }),
  };

  brush = "1";
  /** @type {ProofSteps | null} */
  steps = null;
  /** @type {Setting[]} */
  #earlier = [];
  #isClosed = false;
  #odds = drawOdds(null);

  /**
   * @param {Page} page
   * @param {Study} study
   */
  constructor(page, study) {
    this.page = page;
    this.study = study;
    this.isEditing = study.editing;
    this.showsAnswer = study.editing;
    /** @type {Sharing} */
    this.sharing = {
      forms: study.forms,
      export: (form) => ask("study.export", { setting: this.study.setting, form }),
    };
    if (this.showsAnswer) this.look({});
    else this.#tell();
  }

  get hasNumbers() {
    return /\d/.test(this.study.setting.rows.join(""));
  }

  /** @returns {Scene} */
  get scene() {
    const [{ setting, minesLeft, remark }, { steps }] = [this.study, this];
    return {
      rows: setting.rows,
      minesLeft,
      label: "study.name",
      highlights: steps || this.hasNumbers ? (steps?.step ?? remark).highlights : [],
      sketch: steps?.sketch,
      odds: steps ? null : this.#odds,
    };
  }

  get commands() {
    const enabled = this.page.offers("help");
    return {
      odds: { run: () => this.#toggleAnswer(), enabled, on: this.showsAnswer },
      hint: { run: () => (this.steps ? this.steps.forward() : this.toggleSteps()), enabled },
      undo: { run: () => this.look({ undo: true }), enabled: this.#earlier.length > 0 },
    };
  }

  get onGesture() {
    if (!this.isEditing || this.steps) return null;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) => {
      const symbol = gesture === "primary" ? this.brush : "F";
      // A second click takes it off again.
      return this.look({
        edit: ({ rows }) => ({
          paint: { cell, symbol: rows[cell[1]][cell[0]] === symbol ? "#" : symbol },
        }),
      });
    };
  }

  /** @type {NonNullable<Mode["typing"]>} */
  typing(key) {
    const symbol = /^[0-8]$/.test(key) ? key : COVERING_KEYS[key];
    if (!this.isEditing || this.steps || typeof symbol !== "string") return null;
    return (cell) => this.look({ edit: () => ({ paint: { cell, symbol } }) });
  }

  close() {
    this.#isClosed = true;
  }

  /** @param {string} symbol */
  chooseBrush(symbol) {
    this.brush = symbol;
    this.page.redraw();
  }

  toggleEditing() {
    this.isEditing = !this.isEditing;
    this.steps = null;
    this.page.redraw();
  }

  async toggleSteps() {
    if (this.steps) this.steps = null;
    else {
      this.showsAnswer = true;
      if (!this.study.explanation) await this.look({});
      const { explanation } = this.study;
      if (explanation && !this.#isClosed) this.steps = new ProofSteps(explanation, this.page);
    }
    this.page.redraw();
  }

  /**
   * Typing outruns Python, so each edit is made on the position as it is when its turn comes.
   * @param {{edit?: (setting: Setting) => Partial<Edit>, undo?: boolean, agreed?: boolean}} options
   */
  look({ edit, undo, agreed }) {
    return this.page.play.withGame(async (game, clockMs) => {
      const before = this.study.setting;
      const { study, helped } = await game.ask("study.look", {
        setting: (undo && this.#earlier.pop()) || before,
        edit: edit ? { paint: null, size: null, clear: false, ...edit(before) } : null,
        withAnswer: this.showsAnswer,
        agreedAtMs: agreed ? clockMs : null,
      });
      if (study.link !== this.study.link) {
        if (!undo) this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), before];
        keepPosition(this.page.ledger, study.link);
        this.page.tellOwnPage("position", study.link);
      }
      this.page.clearReport();
      this.study = study;
      // Without a number every cell has the same odds, which would only look like numbers.
      this.#odds = drawOdds(this.hasNumbers ? study.odds : null);
      this.steps = null;
      this.#tell(Boolean(edit));
      return helped;
    });
  }

  #toggleAnswer() {
    this.showsAnswer = !this.showsAnswer || this.steps !== null;
    return this.look({});
  }

  /** @param {boolean} isEdit after an edit the board does not pan away from where it was made */
  #tell(isEdit = false) {
    const { spoken, focus } = this.study.remark;
    if (this.#isClosed) return;
    this.page.board.announce(spoken);
    if (focus && !isEdit) this.page.board.panTo(focus);
  }
}
