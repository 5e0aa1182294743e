/** Gives each dialog the few things that it needs. This file and they load on first use. */

import { MENUS } from "#mode-menus";
import { showCustom } from "../dialogs/custom.js";
import { showDaily } from "../dialogs/daily.js";
import { confirm } from "../dialogs/dialog.js";
import { showGames } from "../dialogs/games.js";
import { showHelp } from "../dialogs/help.js";
import { showKeys } from "../dialogs/keys.js";
import { showMenu } from "../dialogs/menu.js";
import { showOpen } from "../dialogs/open.js";
import { showOptions } from "../dialogs/options.js";
import { showShare } from "../dialogs/share.js";
import { showSyllabus } from "../dialogs/syllabus.js";
import { drawIcons } from "../ui/icons.js";
import { LATER_ICONS } from "../ui/later-icons.js";
import { mayOpen } from "./offers.js";

/**
 * @import { Opened } from "../engine/bridge.js"
 * @import { DialogName } from "../modes/mode.js"
 * @import { Chosen } from "../storage/choices.js"
 * @typedef {ReturnType<typeof errands>} Errands
 * @typedef {Promise<Opened | null | undefined>} Reading
 */

const MENU_ICONS = {
  share: LATER_ICONS.share,
  ...drawIcons({
    help: { stroke: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13" },
    options: { stroke: "M4 8h16M4 16h16M9 5v6M15 13v6" },
    open: { stroke: "M3 5h6l2 3h10v11H3z" },
    keys: { stroke: "M3 6h18v12H3zM8 14.5h8M7 10h.01M12 10h.01M17 10h.01" },
  }),
};

/**
 * @param {import("./director.js").Director} director
 * @param {import("./director.js").Parts} parts
 */
export function errands(director, { play, screen, choices, language }) {
  const { stage } = director;
  const { ledger, voice } = stage;
  /** @type {import("../dialogs/dialog.js").Place} */
  const place = { root: screen.game, voice, onCover: (change) => director.countDialog(change) };

  /** @param {keyof typeof MENU_ICONS} name */
  const entry = (name) =>
    /** @type {const} */ ({
      name,
      label: `menu.${name}`,
      icon: MENU_ICONS[name],
      run: dialogs[name],
    });

  /** @param {Partial<Chosen>} changes */
  function choose(changes) {
    choices.choose(changes);
    stage.draw();
  }

  const mayReplace = () => confirm(place, play.hand.hasRow ? "leave-daily" : "replace");

  /** @type {Record<DialogName, () => void>} */
  const dialogs = {
    help: () => showHelp(place),
    learn: () => showSyllabus(place, ledger, stage.visit),
    keys: () => showKeys(place),
    options: () =>
      showOptions(place, choices.now, choose, {
        chooseNoGuess: stage.offers("level") ? play.chooseNoGuess : null,
        offersLanguage: !language.ofHost,
      }),
    custom: () =>
      showCustom(place, choices.now, (changes, signal) =>
        play.inTurn((to) => to.tryNewGame(changes, signal)),
      ),
    games: () => showGames(place, stage, choices, play.savedGames, play.hand.view.name),
    daily: () => showDaily(place, ledger, (day) => stage.offerDaily(day).catch(stage.report)),
    share: () => showShare(place, director.mode.sharing),
    open: () => showOpen(place, MENU_ICONS.open, director.open.bind(director)),
    menu: () =>
      showMenu(place, [
        entry("help"),
        entry("options"),
        ...MENUS.flat()
          .filter(({ needs }) => !needs || stage.offers(needs))
          .map((mode) => ({ ...mode, run: () => mode.run(stage).catch(stage.report) })),
        entry("share"),
        ...(mayOpen(stage) ? [entry("open")] : []),
        entry("keys"),
      ]),
  };

  return {
    /** A second press while this file loaded must not open a second one. @param {DialogName} name */
    show: (name) => place.root.querySelector("dialog[open]") || dialogs[name](),
    /** @param {string} logic */
    async offerGrade(logic) {
      if (play.hand.playing && !(await mayReplace())) return;
      choices.choose({ noGuess: true, logic });
      await play.newGame();
    },
    mayReplace,
  };
}
