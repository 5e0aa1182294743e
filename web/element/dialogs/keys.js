import { h } from "../ui/dom.js";
import { showDialog } from "./dialog.js";

/** @param {import("./dialog.js").Place} place */
export function showKeys(place) {
  const { say } = place.voice;
  /** @type {[keys: string[], meaning: import("../ui/words.js").MessageId][]} */
  const keys = [
    [[say("keys.arrows")], "keys.move"],
    [[say("keys.home"), say("keys.end")], "keys.row-ends"],
    [[say("keys.page-up"), say("keys.page-down")], "keys.move-far"],
    [[say("keys.enter"), say("keys.space")], "keys.reveal"],
    [["F"], "keys.flag"],
    [["N"], "bar.new-game"],
    [["H"], "tool.hint"],
    [["O"], "tool.odds"],
    [["U"], "tool.undo"],
    [["P"], "bar.pause"],
    [["+", "−"], "keys.zoom"],
    [[say("keys.escape")], "keys.leave"],
    [["?"], "keys.list"],
  ];
  const entries = keys.flatMap(([names, meaning]) => [
    h("dt", {}, ...names.map((name) => h("kbd", {}, name))),
    h("dd", {}, say(meaning)),
  ]);
  showDialog(place, say("menu.keys"), h("dl", { class: "keys" }, ...entries));
}
