import { Archive } from "./archive.jsx";
import { Custom } from "./custom.jsx";
import { Daily } from "./daily.jsx";
import { Confirm } from "./dialog.jsx";
import { Games } from "./games.jsx";
import { Help } from "./help.jsx";
import { Keys } from "./keys.jsx";
import { Menu } from "./menu.jsx";
import { Open } from "./open.jsx";
import { Options } from "./options.jsx";
import { Share } from "./share.jsx";
import { Syllabus } from "./syllabus.jsx";

/** @typedef {{page: import("./page.js").DialogPage, close: () => void}} DialogProps */

/** @type {Record<import("../modes/mode.js").DialogName, import("preact").ComponentType<DialogProps>>} */
const DIALOGS = {
  archive: Archive,
  custom: Custom,
  daily: Daily,
  games: Games,
  help: Help,
  keys: Keys,
  learn: Syllabus,
  menu: Menu,
  open: Open,
  options: Options,
  share: Share,
};

/** The dialog that is open, and over it a question. @param {{page: DialogProps["page"]}} props */
export function Dialogs({ page }) {
  const Shown = page.dialogs.name && DIALOGS[page.dialogs.name];
  return (
    <>
      {Shown && <Shown page={page} close={() => page.dialogs.show(null)} />}
      {page.dialogs.question && <Confirm key={page.dialogs.question} {...page.dialogs.question} />}
    </>
  );
}
