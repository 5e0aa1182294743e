/**
 * @import { Tip } from "../../bridge/bridge.js"
 * @import { Control, Page } from "../mode.js"
 */

/** @type {Record<Tip, {told: "toldOfChording" | "toldOfNoGuess", needs: Control, after: number}>} */
const TIPS = {
  "clear-around": { told: "toldOfChording", needs: "menu", after: 3 },
  "no-guess": { told: "toldOfNoGuess", needs: "level", after: 1 },
};

/** Python says when an option would have helped. This sees that each is offered only once. */
export class Tips {
  #times = { "clear-around": 0, "no-guess": 0 };
  #choices;
  #page;

  /**
   * @param {import("../../storage/choices.js").Choices} choices
   * @param {Pick<Page, "offers">} page
   */
  constructor(choices, page) {
    this.#choices = choices;
    this.#page = page;
  }

  /** @param {Tip} tip */
  isDue(tip) {
    const { told, needs, after } = TIPS[tip];
    if (this.#choices.now[told] || !this.#page.offers(needs) || ++this.#times[tip] < after)
      return false;
    this.#choices.choose({ [told]: true });
    return true;
  }
}
