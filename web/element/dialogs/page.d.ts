import type { ArchiveImport } from "../ledger/archive-import.js";
import type { Mode, Page, Question } from "../modes/mode.js";
import type { PlayCtrl } from "../modes/play/ctrl.js";
import type { Choices } from "../storage/choices.js";
import type { SavedGames } from "../storage/saved-games.js";

/** What a dialog is handed. */
export interface DialogPage extends Page {
  readonly play: PlayCtrl;
  readonly mode: { ctrl: Mode };
  readonly choices: Choices;
  readonly savedGames: SavedGames;
  /** The host page's language tag, if that decides. */
  readonly language: { ofHost: string };
  readonly mayOpen: boolean;
  readonly dialog: Parameters<Page["showDialog"]>[0];
  readonly question: { name: Question; answer(isYes: boolean): void } | null;
  readonly archiveImport: ArchiveImport;
  /** Whose archive Games shows, or null for the player's own. */
  readonly gamesOf: string | null;
  showGamesOf(player: string | null): void;
  openAll(sources: (string | Blob)[]): Promise<void>;
  confirm(question: Question): Promise<boolean>;
}
