import type { BoardScene, Cell, Gesture } from "../board/scene.js";
import type { Exported, Form, Identity, Opened, Played } from "../engine/bridge.js";
import type { Transcript } from "../engine/transcript.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Icon } from "../ui/icons.js";
import type { Voice } from "../ui/voice.js";
import type { MessageId, Words } from "../ui/words.js";

/** What is on the board. `modes/NAME/NAME.js` exports `open(stage, start)`, which gives one. */
export interface Mode {
  readonly scene: Scene;
  /** Stands under the board. */
  readonly panel: HTMLElement;
  /**
   * The keys and the status bar's buttons run these. One that is left out is switched off.
   * `newGame` is the reverse: the shell runs it, and a mode lists it only to switch it off.
   */
  readonly commands: Partial<Record<CommandName, Command>>;
  readonly sharing: Sharing | null;
  /** Left out, or null, while the board takes no moves. */
  readonly onGesture?: ((gesture: Gesture, cell: Cell) => unknown) | null;
  /** What typing this key into a cell does, if the mode takes it. The focus then moves on. */
  typing?(key: string): ((cell: Cell) => unknown) | null;
  /** Bring the panel up to date. */
  draw(): void;
  close(): void;
}

export interface Scene extends BoardScene {
  minesLeft: number;
  seconds: number;
  /** Stands in the difficulty menu, if what is shown is not the player's own game. */
  label?: string | null;
  /** Gives the board its look of a win or a loss. */
  status?: string;
  /** Lies over the board. */
  cover?: HTMLElement | null;
}

export type CommandName = "newGame" | "flagMode" | "pause" | "hint" | "odds" | "undo";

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

/** All that a mode can ask of the shell. */
export interface Stage {
  /** Where the player's results and learning are kept. */
  readonly ledger: Ledger;
  /** Puts messages into the player's language. */
  readonly voice: Voice;
  /** Show the mode's scene and panel again. */
  draw(): void;
  /** Say something to a screen reader. */
  announce(words: Words): void;
  /** Bring a cell into view, and with `asCurrent` make it the keyboard's. */
  panTo(cell: Cell, asCurrent?: boolean): void;
  celebrate(): void;
  /** If the game has the focus, give it to this, or else to the board. */
  focus(control?: HTMLElement): void;
  /** From now on deal boards of this grade, and start one. */
  offerGrade(logic: string): Promise<void>;
  showDialog(name: DialogName): void;
  /** Whether the host page lets the player have this. */
  offers(control: Control): boolean;
  /** Queue a task among the moves of the game in hand. If the task helps that game, it gives it. */
  consult(task: Consultation): Promise<unknown>;
  /** Wait for a task with the board marked busy, and then draw. A failure becomes a notice. */
  attempt<T>(task: Promise<T>): Promise<T | undefined>;
  report(error: unknown): void;
  /** Put the mode that Python has named on the board. The game in hand stays as it is. */
  visit(start: { mode: string }): Promise<void>;
  /** Show a link or a file that Python has read, and say whether it is now on the board. */
  showOpened(opened: Opened): Promise<boolean>;
  /** Go back to the game in hand. */
  leave(): void;
  /** Play another board in place of the game in hand, which the player is asked about. */
  offerBoard(deal: (identity: Identity) => Promise<Played>): Promise<boolean>;
  /** The same for a daily board. A try at it that has not ended goes on. */
  offerDaily(day: string): Promise<boolean>;
}

export type Consultation = (game: Transcript, clockMs: number) => Promise<Played | null>;

export type DialogName =
  "custom" | "daily" | "games" | "help" | "keys" | "learn" | "menu" | "open" | "options" | "share";

/** The words of the element's `controls`. */
export type Control = "level" | "help" | "daily" | "learn" | "games" | "menu";

/** `modes/NAME/NAME-menu.js`, if there is one, exports a list of these as `entries`. */
export interface MenuEntry {
  name: string;
  label: MessageId;
  icon: Icon;
  needs?: Control;
  run(stage: Stage): Promise<unknown>;
}
