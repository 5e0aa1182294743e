/** @import { DialogName, Question } from "../modes/mode.js" */

/** Which dialog is open, and which question lies over it. */
export class DialogsCtrl {
  /** @type {DialogName | null} */
  name = null;
  /** @type {{name: Question, answer: (isYes: boolean) => void} | null} */
  question = null;
  /** Whose archive Games shows, or null for the player's own. @type {string | null} */
  gamesOf = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isOpen() {
    return Boolean(this.name || this.question);
  }

  /** @type {(name: DialogName | null, gamesOf?: string | null) => void} */
  show = (name, gamesOf = null) => {
    this.name = name;
    this.gamesOf = gamesOf;
    this.#onChange();
  };

  /** @type {(name: Question) => Promise<boolean>} */
  confirm = (name) =>
    new Promise((resolve) => {
      this.question?.answer(false);
      const answer = (/** @type {boolean} */ isYes) => {
        this.question = null;
        this.#onChange();
        resolve(isYes);
      };
      this.question = { name, answer };
      this.#onChange();
    });

  closeAll() {
    this.question?.answer(false);
    this.show(null);
  }
}
