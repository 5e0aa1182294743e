import type { ComponentType } from "preact";
import type { Board } from "../board/board.js";
import type { BoardScene, Cell, Gesture } from "../board/scene.js";
import type { Exported, Form, Identity, Played } from "../bridge/bridge.js";
import type { Transcript } from "../bridge/transcript.js";
import type { MessageId } from "../i18n/words.js";
import type { Ledger } from "../ledger/ledger.js";
import type { IconName } from "../ui/icons.js";

/** What the build takes from a mode's folder: ctrl.js, view.jsx and style.css. */
export interface ModeFolder {
  /** `start` is the reply in which Python has named the mode. */
  Ctrl: { new (page: Page, start: object): Mode; menuEntry?: MenuEntry };
  /** Stands under the board, and its `Progress` in the status bar. */
  View: ComponentType<{ ctrl: Mode }> & { Progress?: ComponentType<{ ctrl: Mode }> };
  css: string;
}

/** The controller of what is on the board. */
export interface Mode {
  readonly scene: Scene;
  /** The keys and the status bar's buttons run these. One that is left out is switched off. */
  readonly commands?: Partial<Record<CommandName, Command>>;
  readonly sharing?: Sharing;
  /** Left out, or null, while the board takes no moves. */
  readonly onGesture?: ((gesture: Gesture, cell: Cell) => unknown) | null;
  /** What typing this key into a cell does, if the mode takes it. The focus then moves on. */
  typing?(key: string): ((cell: Cell) => unknown) | null;
  /** The request that brings the mode back after a reload, if one does, and perhaps only on one day. */
  readonly resumeBy?: { op: string; fields: object; onlyOn?: string; player?: string | null };
  /** The tab is hidden or a dialog is open, or that is over. */
  setAway?(isAway: boolean): void;
  /** It has been put on the board. */
  begin?(): void;
  close?(): void;
}

export interface Scene extends BoardScene {
  /** Null while it is not known. */
  minesLeft: number | null;
  /** Left out where there is no clock. */
  seconds?: number;
  /** In a race, the shares of the board that the player and the rival have revealed. */
  race?: { own: number; rival: number };
  /** Stands in the difficulty menu, if what is shown is not the player's own game. */
  label?: MessageId;
  /** Gives the board its look of a win or a loss. */
  status?: string;
}

export type CommandName = "newGame" | "flagMode" | "pause" | "hint" | "odds" | "undo" | "escape";

export interface Command {
  run(): unknown;
  enabled: boolean;
  /** For one that switches something. */
  on?: boolean;
}

export interface Sharing {
  forms: Form[];
  /** Whether the other forms are only held back until the game has ended. */
  locked?: boolean;
  export(form: Form): Promise<Exported>;
}

/** What a mode is handed. It reaches Python through `bridge/`. */
export interface Page {
  /** What it is asked for happens at the next `redraw`. */
  readonly board: Pick<Board, "announce" | "panTo" | "celebrate">;
  readonly ledger: Ledger;
  /** Of an archive's player, or with null the player's own. */
  ledgerOf(player: string | null): Ledger;
  /** Whether a finished game shows the experts' figures. */
  readonly showsDetails: boolean;
  toggleDetails(): void;
  /** The game in hand, which waits while another mode is showing. */
  readonly play: GameInHand;
  /** Draw the page again from its state. */
  redraw(): void;
  /** Wait for a task with the board marked busy. A failure becomes a notice. */
  attempt<T>(task: Promise<T>): Promise<T | undefined>;
  report(error: unknown): void;
  /** What the latest failure said no longer holds. */
  clearReport(): void;
  /** Whether the host page lets the player have this. */
  offers(control: Control): boolean;
  /** Put the mode that Python has named on the board, or with null the game in hand. */
  show(start: { mode: string } | null): void;
  /** Closes the mode that is showing. It is null where that is the host page's own. */
  readonly leave: (() => void) | null;
  /** For the site's own page, which keeps the address and the history. */
  tellOwnPage(type: "visit" | "position", detail: unknown): void;
  /** Send the host page one of the element's events. */
  tellHost(type: string, detail: object): void;
  /** If the player has chosen sound. */
  sound(cue: string): void;
  readonly dialogs: { show(name: DialogName | null): void };
  /** If the game has the focus, give it to the control with this action, or else to the board. */
  focus(action?: string, onlyForKeys?: boolean): void;
}

export interface GameInHand {
  /** Queue a task among its moves. If the task helps the game, it gives the helped game. */
  withGame(task: (game: Transcript, clockMs: number) => Promise<Played | null>): Promise<unknown>;
  /** Play another board in its place, if the player agrees. */
  offerBoard(deal: (identity: Identity) => Promise<Played>): Promise<boolean>;
  /** Likewise, and deal boards of this grade from now on. */
  offerGrade(logic: string): Promise<unknown>;
  newGame(): Promise<unknown>;
}

export type DialogName =
  | "archive"
  | "custom"
  | "daily"
  | "games"
  | "help"
  | "keys"
  | "learn"
  | "menu"
  | "open"
  | "options"
  | "share";

export type Question = "replace" | "leave-daily" | "reset" | "delete" | "remove";

/** The words of the element's `controls`. */
export type Control = "level" | "help" | "daily" | "learn" | "puzzles" | "games" | "menu";

export interface MenuEntry {
  label: MessageId;
  icon: IconName;
  needs?: Control;
  /** Asks Python for the mode's start. */
  start(page: Page): Promise<{ mode: string }>;
}
