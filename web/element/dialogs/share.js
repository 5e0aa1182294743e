import { button, enable } from "../ui/controls.js";
import { h, show } from "../ui/dom.js";
import { decode, download } from "../ui/files.js";
import { addressOf } from "../ui/passing-on.js";
import { joinSentences } from "../ui/voice.js";
import { outcome, showDialog } from "./dialog.js";

/**
 * @param {import("./dialog.js").Place} place
 * @param {import("../modes/mode.js").Sharing | null} sharing
 */
export function showShare(place, sharing) {
  const { say } = place.voice;
  const result = outcome(place.voice);
  const output = h("input", {
    name: "output",
    readonly: true,
    hidden: true,
    "aria-label": say("share.output"),
  });

  /** The text is shown as well, since a frame may be denied the clipboard. @param {string} text */
  async function copy(text) {
    output.value = text;
    show(output, true);
    output.select();
    try {
      await navigator.clipboard.writeText(text);
      return say("share.copied");
    } catch {
      return say("share.copy-by-hand");
    }
  }

  /**
   * @param {import("../engine/bridge.js").Form} form
   * @param {(base64: string) => Promise<string> | void} deliver
   */
  function entry(form, deliver) {
    const run = () =>
      sharing && result.attempt(async () => deliver((await sharing.export(form)).data));
    const element = button(`export-${form}`, say(`share.form.${form}`), run);
    enable(element, sharing?.forms.includes(form));
    return element;
  }

  /** @param {string} fragment */
  async function link(fragment) {
    const address = addressOf(atob(fragment));
    const told = await copy(address);
    return address.startsWith("#") ? joinSentences(told, say("share.from-file")) : told;
  }

  const isGame = sharing?.locked !== undefined || sharing?.forms.includes("board-link");
  /** @type {import("../engine/bridge.js").Form[]} */
  const links = isGame ? ["board-link", "replay-link", "position-link"] : ["position-link"];
  const linkButtons = links.map((form) => entry(form, link));
  const files = [
    entry("id", (data) => copy(atob(data).trim())),
    entry("mbf", (data) => download("board.mbf", decode(data))),
    entry("mine", (data) => download("position.mine", decode(data))),
  ];
  const note = sharing?.locked && h("p", { class: "line" }, say("share.locked"));
  showDialog(
    place,
    say("menu.share"),
    h("div", { class: "list" }, ...linkButtons),
    note,
    h(
      "details",
      {},
      h("summary", { "data-action": "more" }, say("share.more")),
      h("div", { class: "list" }, ...files),
    ),
    output,
    result.root,
  );
  // A position has only the one link, so there is nothing to choose.
  if (sharing && !isGame) linkButtons[0].click();
}
