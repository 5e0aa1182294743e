import { useState } from "preact/hooks";
import { Button, Dropdown } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";
import { importFiles } from "./backup.jsx";
import { Dialog } from "./dialog.jsx";
import { History } from "./history.jsx";
import { Insights } from "./insights.jsx";
import { Statistics } from "./statistics.jsx";
import { OutcomeLine, useTasks } from "./tasks.jsx";

/**
 * @typedef {object} TabProps
 * @property {import("./page.js").DialogPage} page
 * @property {import("../ledger/ledger.js").Ledger} ledger the player's own, or an archive's
 * @property {import("./tasks.jsx").Tasks} tasks
 * @property {number} edition counts the changes made here to the ledger
 * @property {() => void} refresh after such a change
 */

const TABS = { history: History, insights: Insights, statistics: Statistics };

/** The player's games: their history, what it shows, and the totals. @param {import("./index.jsx").DialogProps} props */
export function Games({ page, close }) {
  const tasks = useTasks(page);
  const [shown, show] = useState(/** @type {keyof typeof TABS} */ ("history"));
  const [edition, setEdition] = useState(0);
  function refresh() {
    setEdition((it) => it + 1);
    page.redraw();
  }
  const ledger = page.ledgerOf(page.dialogs.gamesOf);
  const [Tab, props] = [TABS[shown], { page, ledger, tasks, edition, refresh }];
  return (
    <Dialog
      title="games.title"
      close={close}
      look="tall"
      focus="[data-action=history]"
      onDrop={(sources) =>
        importFiles(
          props,
          sources.map((it) => new Blob([it])),
        )
      }
    >
      <Reading page={page} />
      <Players page={page} />
      <div class="tabs">
        {
          /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS)).map((name) => (
            <Button
              key={name}
              action={name}
              label={`games.${name}`}
              on={name === shown}
              run={() => show(name)}
            />
          ))
        }
      </div>
      <OutcomeLine tasks={tasks} />
      <div class="stack">
        <Tab key={ledger} {...props} />
      </div>
    </Dialog>
  );
}

/** A choice between the player's own games and the archives, if there are any. @param {Pick<TabProps, "page">} props */
function Players({ page }) {
  const { say } = useTranslator();
  const players = [null, ...page.archives.players];
  if (players.length === 1) return null;
  return (
    <Dropdown
      name="player"
      aria-label={say("archive.player")}
      value={String(players.indexOf(page.dialogs.gamesOf))}
      choose={(at) => page.dialogs.show("games", players[Number(at)])}
    >
      {players.map((name, at) => (
        <option key={at} value={at}>
          {name || say(at ? "archive.unnamed" : "archive.own")}
        </option>
      ))}
    </Dropdown>
  );
}

/** The way back to replays that are still being read. @param {Pick<TabProps, "page">} props */
function Reading({ page }) {
  if (page.archiveImport.isFinished) return null;
  return <Button action="archive" label="archive.title" run={() => page.dialogs.show("archive")} />;
}
