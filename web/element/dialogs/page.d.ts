import type { ArchiveImport } from "../ledger/archive-import.js";
import type { Archives } from "../ledger/archives.js";
import type { Mode, Page } from "../modes/mode.js";
import type { PlayCtrl } from "../modes/play/ctrl.js";
import type { Choices } from "../storage/choices.js";
import type { SavedGames } from "../storage/saved-games.js";
import type { DialogsCtrl } from "./ctrl.js";

/** What a dialog is handed. */
export interface DialogPage extends Page {
  readonly play: PlayCtrl;
  readonly mode: { ctrl: Mode };
  readonly choices: Choices;
  readonly savedGames: SavedGames;
  /** The host page's language tag, if that decides. */
  readonly language: { ofHost: string };
  readonly mayOpen: boolean;
  readonly dialogs: DialogsCtrl;
  readonly archives: Archives;
  readonly archiveImport: ArchiveImport;
  openAll(sources: (string | Blob)[]): Promise<void>;
}
