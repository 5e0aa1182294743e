import { drawOdds } from "../../board/odds.js";
import { ask } from "../../engine/ask.js";
import { Walker } from "../walker.js";
import { keepPosition } from "./last-position.js";
import { hasNumbers, studyPanel } from "./study-panel.js";

/**
 * @import { Cell, Gesture } from "../../board/scene.js"
 * @import { Edit, Setting, Study } from "../../engine/bridge.js"
 * @import { Mode, Sharing, Stage } from "../mode.js"
 */

/** @type {Record<string, string>} */
const COVERING_KEYS = { f: "F", h: "#", "#": "#", "?": "#", backspace: "#", delete: "#" };
const MOST_UNDONE = 500;

/** @type {(stage: Stage, start: Study) => Mode} */
export const open = (stage, start) => new AnalysisBoard(stage, start);

/**
 * A position to think about or to edit. Its answer is shown only when that is asked for.
 * @implements {Mode}
 */
class AnalysisBoard {
  #brush = "1";
  /** @type {Setting[]} */
  #earlier = [];
  /** @type {Walker | null} */
  #walker = null;
  #closed = false;
  #editing;
  #showsAnswer;
  #study;
  #odds = drawOdds(null);
  #stage;
  #parts;

  /**
   * @param {Stage} stage
   * @param {Study} study
   */
  constructor(stage, study) {
    this.#stage = stage;
    this.#study = study;
    this.#editing = this.#showsAnswer = study.editing;
    this.#parts = studyPanel(stage.voice, {
      toggleEditing: () => this.#toggleEditing(),
      toggleAnswer: () => this.#toggleAnswer(),
      toggleWalk: () => this.#toggleWalk(),
      agree: () => this.#look({ agreed: true }),
      chooseBrush: (symbol) => {
        this.#brush = symbol;
        stage.draw();
      },
      resize: (size) => this.#edit(() => ({ size })),
      clear: () => this.#edit(() => ({ clear: true })),
      undo: () => this.#look({ undo: true }),
      share: () => stage.showDialog("share"),
      leave: stage.leave,
      draw: stage.draw,
    });
    this.panel = this.#parts.root;
    /** @type {Sharing} */
    this.sharing = {
      forms: study.forms,
      export: (form) => ask("study.export", { setting: this.#study.setting, form }),
    };
    if (this.#showsAnswer) this.#look({});
    else this.#tell();
  }

  get scene() {
    const { setting, minesLeft, remark } = this.#study;
    const walker = this.#walker;
    return {
      rows: setting.rows,
      minesLeft,
      seconds: 0,
      label: this.#stage.voice.say("study.name"),
      highlights: walker || hasNumbers(this.#study) ? (walker ?? remark).highlights : [],
      sketch: walker?.sketch,
      odds: walker ? null : this.#odds,
    };
  }

  get commands() {
    return {
      odds: { run: () => this.#toggleAnswer(), enabled: true, on: this.#showsAnswer },
      hint: {
        run: () => (this.#walker ? this.#walker.forward() : this.#toggleWalk()),
        enabled: true,
      },
      undo: { run: () => this.#look({ undo: true }), enabled: this.#earlier.length > 0 },
      // The face looks as if it would clear the board, and would end the player's game instead.
      newGame: { run() {}, enabled: false },
    };
  }

  get onGesture() {
    if (!this.#editing) return null;
    return (/** @type {Gesture} */ gesture, /** @type {Cell} */ cell) => {
      const symbol = gesture === "primary" ? this.#brush : "F";
      // A second click takes it off again.
      return this.#edit(({ rows }) => ({
        paint: { cell, symbol: rows[cell[1]][cell[0]] === symbol ? "#" : symbol },
      }));
    };
  }

  /** @type {NonNullable<Mode["typing"]>} */
  typing(key) {
    const symbol = /^[0-8]$/.test(key) ? key : COVERING_KEYS[key];
    if (!this.#editing || typeof symbol !== "string") return null;
    return (cell) => this.#edit(() => ({ paint: { cell, symbol } }));
  }

  draw() {
    this.#parts.draw({
      study: this.#study,
      editing: this.#editing,
      showsAnswer: this.#showsAnswer,
      brush: this.#brush,
      canUndo: this.#earlier.length > 0,
      walker: this.#walker,
    });
  }

  close() {
    this.#closed = true;
  }

  #toggleEditing() {
    this.#editing = !this.#editing;
    this.#walker = null;
    this.#stage.draw();
  }

  #toggleAnswer() {
    this.#showsAnswer = !this.#showsAnswer || this.#walker !== null;
    return this.#look({});
  }

  async #toggleWalk() {
    if (this.#walker) this.#walker = null;
    else {
      this.#showsAnswer = true;
      if (!this.#study.walk) await this.#look({});
      const { walk } = this.#study;
      if (walk && !this.#closed) this.#walker = new Walker(walk, this.#stage);
    }
    this.#stage.draw();
  }

  /** @param {(setting: Setting) => Partial<Edit>} edit */
  #edit(edit) {
    return this.#look({ edit });
  }

  /**
   * Typing outruns Python, so each edit is made on the position as it is when its turn comes.
   * @param {{edit?: (setting: Setting) => Partial<Edit>, undo?: boolean, agreed?: boolean}} wish
   */
  #look({ edit, undo, agreed }) {
    return this.#stage.consult(async (game, clockMs) => {
      const before = this.#study.setting;
      const { study, helped } = await game.ask("study.look", {
        setting: (undo && this.#earlier.pop()) || before,
        edit: edit ? { paint: null, size: null, clear: false, ...edit(before) } : null,
        withAnswer: this.#showsAnswer,
        agreedAtMs: agreed ? clockMs : null,
      });
      if (study.link !== this.#study.link) {
        if (!undo) this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), before];
        keepPosition(this.#stage.ledger, study.link);
      }
      this.#study = study;
      // Without a number every cell has the same odds, which would only look like numbers.
      this.#odds = drawOdds(hasNumbers(study) ? study.odds : null);
      this.#walker = null;
      this.#tell(Boolean(edit));
      return helped;
    });
  }

  /** @param {boolean} isEdit after an edit the board does not pan away from where it was made */
  #tell(isEdit = false) {
    const { spoken, focus } = this.#study.remark;
    if (this.#closed) return;
    this.#stage.announce(spoken);
    if (focus && !isEdit) this.#stage.panTo(focus);
  }
}
