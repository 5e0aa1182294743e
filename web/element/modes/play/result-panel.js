import { saveBackup } from "../../ledger/backup.js";
import { button } from "../../ui/controls.js";
import { h, setAttribute, setText, show } from "../../ui/dom.js";
import { figures, inSeconds, toSeconds } from "../../ui/figures.js";
import { drawIcons } from "../../ui/icons.js";
import { LATER_ICONS } from "../../ui/later-icons.js";
import { passOn, titleOf } from "../../ui/passing-on.js";
import { addStyles } from "../../ui/styles.js";
import { sentence } from "../../ui/words.js";
import css from "./result.css";

/**
 * @import { Result } from "../../engine/bridge.js"
 * @import { Voice } from "../../ui/voice.js"
 */

const { again } = drawIcons({
  again: { stroke: "M19.5 13.5a7.7 7.7 0 1 1-1.8-6.7L20 9.5M20 4v5.5h-5.5" },
});

addStyles(css);

/**
 * Under the board once the game has ended.
 * @param {import("./hand.js").Hand} hand
 * @param {import("../mode.js").Stage} stage
 * @param {(task: (to: import("./intentions.js").Intentions) => unknown) => unknown} attempt
 */
export function resultPanel(hand, { ledger, offers, voice }, attempt) {
  const { say, sayAll, label } = voice;
  /** @type {(action: string, text: () => string, name: "replay" | "retry" | "undo", icon: () => Node) => HTMLElement} */
  const tool = (action, text, name, icon) =>
    button(action, text, () => attempt((to) => to[name]()), { icon, look: "quiet" });
  const title = () =>
    titleOf(voice, { ...hand.view, level: hand.view.name }, hand.honours?.isRepeat);
  const retry = tool("retry", label("result.retry"), "retry", again);
  const headline = h("strong");
  const time = h("span", { "data-figure": "time" });
  const personal = h("span", { class: "best", "data-figure": "personal-best" });
  const score = h("span", { "data-figure": "score" });
  const best = h("span", { class: "best" });
  const summary = h("span", { "aria-live": "polite" });
  const shared = h("p", { class: "shared", "aria-live": "polite" });
  const judging = h("progress", { "aria-label": label("luck.judging") });
  const numbers = h("div");
  const undo = tool("undo-loss", label("tool.undo"), "undo", LATER_ICONS.undo);
  const showMe = button("show-me", label("walk.show"), () => attempt((to) => to.replay(true)), {
    look: "quiet offer",
  });
  const boast = () =>
    attempt(async (to) => {
      const told = passOn(voice, await to.boast(title()));
      // Not waited for: the share sheet may stay open for long.
      told.then((text) => setText(shared, text));
    });
  const share = button("share-result", label("result.pass-on"), boast, {
    icon: LATER_ICONS.share,
    look: "quiet",
  });
  const backUp = () =>
    attempt(async () => {
      setText(shared, sayAll(await saveBackup(ledger)));
      hand.offersBackup = false;
    });
  const backupOffer = h(
    "p",
    { class: "line" },
    label("backup.offer"),
    " ",
    button("back-up", label("backup.save"), backUp, { look: "quiet offer" }),
  );
  const root = h(
    "div",
    { class: "result", part: "result", hidden: true },
    h(
      "p",
      { class: "headline" },
      h("span", {}, headline, time, personal),
      h("span", {}, score, best),
    ),
    h(
      "div",
      { class: "tools" },
      button("play-again", label("bar.new-game"), () => attempt((to) => to.newGame()), {
        look: "primary",
      }),
      tool("replay", label("result.replay"), "replay", LATER_ICONS.play),
      retry,
      undo,
      share,
    ),
    shared,
    h("p", { class: "line strong" }, summary, " ", showMe),
    judging,
    numbers,
    backupOffer,
  );
  /** @type {Result | null} */
  let shown = null;
  let shownIn = "";

  function draw() {
    const { view, honours, remark, review } = hand;
    const { result } = view;
    show(root, result);
    if (!result) return;
    const won = view.status === "won";
    setText(headline, say(won ? "result.won" : "result.lost"));
    setText(time, won ? inSeconds(voice, result.ms) : "");
    drawPersonalBest(won);
    setText(score, won ? say("result.score", { score: result.score }) : "");
    // The best score stands only beside a score that could have beaten it.
    const beaten = Boolean(honours?.isBestScore);
    const rival =
      won && !result.unranked && ledger.best ? say("play.best", { best: ledger.best }) : "";
    setText(best, beaten ? say("result.new-best") : rival);
    best.classList.toggle("beaten", beaten);
    const happened = review ? (review.luck ?? sentence("luck.judging")) : (remark?.words ?? []);
    setText(summary, sayAll(result.unranked ? [...happened, result.unranked] : happened));
    show(backupOffer, hand.offersBackup);
    show(judging, review && !review.luck);
    setAttribute(judging, "value", review?.progress);
    show(showMe, !won);
    show(undo, view.canUndo && offers("help"));
    show(retry, !view.day); // the calendar has "Play again"
    show(share, won || view.day);
    if (result !== shown || voice.speech.locale !== shownIn) {
      numbers.replaceChildren(figuresOf(voice, result, won));
      setText(shared, "");
    }
    shown = result;
    shownIn = voice.speech.locale;
  }

  /** @param {boolean} won */
  function drawPersonalBest(won) {
    const ms = hand.honours?.personalBestMs;
    const isNew = Boolean(hand.honours?.isPersonalBest);
    const standing = ms ? say("result.personal-best", { seconds: toSeconds(ms) }) : "";
    const daily = won && hand.view.day ? title() : "";
    setText(personal, isNew ? say("result.new-personal-best") : standing || daily);
    personal.classList.toggle("beaten", isNew);
  }
  return { root, draw };
}

/** @type {(voice: Voice, result: Result, won: boolean) => Node} */
function figuresOf(voice, { ms, solved, bbbv, perSecond, efficiency }, won) {
  const { say } = voice;
  const speed = perSecond === null ? "–" : say("result.per-second", { rate: perSecond });
  /** @type {Parameters<typeof figures>[0]} */
  const entries = [
    [
      say("result.bbbv"),
      solved === bbbv ? bbbv : say("result.part-solved", { solved, bbbv }),
      say("meaning.bbbv"),
    ],
    [say("result.speed"), speed, say("meaning.speed")],
    [
      say("result.efficiency"),
      say("result.share", { share: efficiency }),
      say("meaning.efficiency"),
    ],
  ];
  return figures(won ? entries : [[say("result.time"), inSeconds(voice, ms)], ...entries]);
}
