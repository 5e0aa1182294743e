import { useState } from "preact/hooks";
import { Button } from "../ui/controls.jsx";
import { importFiles } from "./backup.jsx";
import { Dialog } from "./dialog.jsx";
import { History } from "./history.jsx";
import { Insights } from "./insights.jsx";
import { Statistics } from "./statistics.jsx";
import { OutcomeLine, useTasks } from "./tasks.jsx";

/**
 * @typedef {object} TabProps
 * @property {import("./page.js").DialogPage} page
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
  const [Tab, props] = [TABS[shown], { page, tasks, edition, refresh }];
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
        <Tab {...props} />
      </div>
    </Dialog>
  );
}
