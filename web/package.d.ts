// biome-ignore-all lint/suspicious/noTsIgnore: an app has React, Vue or neither

// @ts-ignore
import type { PublicProps, HTMLAttributes as VueAttributes } from "vue";
import type {
  MinesweeperGameElement,
  MinesweeperProperties,
  MinesweeperState,
} from "./minesweeper.js";

export type { MinesweeperGameElement, MinesweeperProperties, MinesweeperState };

type Moment = "start" | "move" | "end";
type Listener = (event: CustomEvent<MinesweeperState>) => void;

/** A server can only write attributes, so their names are allowed too. */
type Settings = Partial<MinesweeperProperties> & {
  "no-guess"?: boolean | "" | null;
  "storage-key"?: string | null;
};

// @ts-ignore
type ReactAttributes = React.HTMLAttributes<MinesweeperGameElement>;
// @ts-ignore
type ReactProps = React.DetailedHTMLProps<ReactAttributes, MinesweeperGameElement>;

// Through React's global name, which is found even if npm has linked this folder from elsewhere.
declare global {
  namespace React.JSX {
    interface IntrinsicElements {
      "minesweeper-game": ReactProps &
        Settings & { [When in Moment as `onminesweeper-${When}`]?: Listener };
    }
  }
}

// @ts-ignore
declare module "vue" {
  interface GlobalComponents {
    "minesweeper-game": new () => MinesweeperGameElement & {
      $props: VueAttributes &
        PublicProps &
        Settings & { [When in Moment as `onMinesweeper${Capitalize<When>}`]?: Listener };
    };
  }
}
