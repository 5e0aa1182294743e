import { focusedIn, html } from "../ui/dom.js";
import { paintCell } from "./cell.js";

/**
 * @import { Translator } from "../i18n/translator.js"
 * @import { Cell, Marking, BoardScene } from "./scene.js"
 */

/** The cells in the DOM. It repaints only those that differ from the scene before. */
export class Grid {
  root = html("div", { role: "grid", class: "grid", part: "board" });
  columns = 0;
  rows = 0;
  /** The one cell that the Tab key reaches. */
  current = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  #symbols = "";
  /** @type {(import("./scene.js").Overlay | null)[]} */
  #odds = [];
  /** @type {Map<number, Marking>} */
  #highlights = new Map();
  #translator;

  /** @param {Translator} translator */
  constructor(translator) {
    this.#translator = translator;
  }

  /** Name the board and its cells again, if this is another language. @param {Translator} translator */
  translate(translator) {
    const isAnother = translator.language !== this.#translator.language;
    this.#translator = translator;
    if (!isAnother) return;
    const { columns, rows } = this;
    this.root.setAttribute("aria-label", this.#translator.say("board.name", { columns, rows }));
    for (const index of this.cells.keys()) this.#paint(index);
  }

  /** @param {BoardScene} scene */
  fits({ rows }) {
    return rows.length === this.rows && rows[0].length === this.columns;
  }

  /** Gives the cells that were covered and are no longer. @param {BoardScene} scene */
  draw(scene) {
    if (!this.fits(scene)) this.#build(scene.rows[0].length, scene.rows.length);
    const symbols = scene.rows.join("");
    const odds = scene.odds ?? [];
    const highlights = new Map(
      (scene.highlights ?? []).map(({ cell, role }) => [this.indexOf(cell), role]),
    );
    /** @type {number[]} */
    const uncovered = [];
    const stale = [];
    for (let index = 0; index < symbols.length; index++) {
      const symbol = symbols[index];
      const changed = symbol !== this.#symbols[index];
      const highlight = highlights.get(index);
      if (
        changed ||
        odds[index] !== this.#odds[index] ||
        highlight !== this.#highlights.get(index)
      ) {
        stale.push(index);
        if (changed && this.#symbols[index] === "#") uncovered.push(index);
      }
    }
    this.#symbols = symbols;
    this.#odds = odds;
    this.#highlights = highlights;
    for (const index of stale) this.#paint(index);
    return uncovered;
  }

  /** @param {number} index */
  #paint(index) {
    const [symbol, marking] = [this.#symbols[index], this.#highlights.get(index)];
    paintCell(this.#translator, this.cells[index], symbol, this.#odds[index], marking);
  }

  /** @param {Cell} cell */
  indexOf([x, y]) {
    return y * this.columns + x;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  cellOf(index) {
    return [index % this.columns, Math.floor(index / this.columns)];
  }

  /** @param {Event} event */
  indexAt({ target }) {
    const cell = target instanceof Element && target.closest("[role=gridcell]");
    return cell instanceof HTMLElement ? this.cells.indexOf(cell) : null;
  }

  /** @param {number} index */
  symbolAt(index) {
    return this.#symbols[index];
  }

  /** @param {number} index */
  makeCurrent(index) {
    if (index === this.current) return;
    this.cells[this.current].tabIndex = -1;
    this.cells[index].tabIndex = 0;
    this.current = index;
  }

  /** @param {FocusOptions} options */
  focus(options) {
    this.cells[this.current].focus(options);
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #build(columns, rows) {
    const hadFocus = focusedIn(this.root);
    const covered = html("div", { role: "gridcell", class: "cell", tabindex: -1 });
    paintCell(this.#translator, covered, "#");
    const row = html("div", { role: "row", class: "row" });
    for (let x = 0; x < columns; x++) row.append(covered.cloneNode());
    this.root.replaceChildren(...Array.from({ length: rows }, () => row.cloneNode(true)));
    this.root.setAttribute("aria-label", this.#translator.say("board.name", { columns, rows }));
    this.cells = /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(".cell")]);
    this.columns = columns;
    this.rows = rows;
    this.#symbols = "#".repeat(columns * rows);
    this.#odds = [];
    this.#highlights = new Map();
    this.current = 0;
    this.cells[0].tabIndex = 0;
    if (hadFocus) this.focus({ preventScroll: true });
  }
}
