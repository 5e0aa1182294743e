import { Refusal } from "../bridge/refusal.js";
import { sentence } from "../i18n/words.js";
import { importBackup, saveBackup } from "../ledger/backup.js";
import { DatabaseError } from "../storage/database.js";
import { Button, FileButton } from "../ui/controls.jsx";
import { useTranslator } from "../ui/translate.js";

/** @import { TabProps } from "./games.jsx" */

/** Export, Import and Reset. @param {TabProps} props */
export function Backup(props) {
  const { say } = useTranslator();
  const { page, tasks, refresh } = props;
  const { ledger, archives, choices } = page;

  async function reset() {
    if (!(await page.dialogs.confirm("reset"))) return;
    await page.archiveImport.cancel();
    choices.choose({ gamesAtBackup: 0 });
    page.savedGames.markAllFiled();
    const erasing = [ledger.erase(), ...archives.players.map((it) => archives.remove(it))];
    await tasks.attempt(async () => {
      await Promise.all(erasing).catch(saying("backup.not-erased")).finally(refresh);
    });
  }

  const save = () =>
    tasks.attempt(async (showProgress) => {
      const lack = await saveBackup(ledger, (share) => showProgress("backup.saving", share));
      if (lack.length) throw new Refusal({ kind: "IncompleteBackup", words: lack });
      choices.choose({ gamesAtBackup: ledger.overview.games });
    });

  return (
    <>
      <h3>{say("backup.title")}</h3>
      <small>{say("backup.note")}</small>
      <div class="tools">
        <Button action="export" label="backup.export" run={save} />
        <FileButton
          action="import"
          label="backup.import"
          onPick={(files) => importFiles(props, files)}
        />
        <Button action="reset" label="backup.reset" look="last" run={reset} />
      </div>
    </>
  );
}

/** Stands in the place of the backup. @param {TabProps & {player: string}} props */
export function RemoveArchive({ page, tasks, player }) {
  const { say } = useTranslator();
  async function remove() {
    if (!(await page.dialogs.confirm("remove"))) return;
    await page.archiveImport.cancel();
    await tasks.attempt(() =>
      page.archives.remove(player).then(() => page.dialogs.show("games", null)),
    );
  }
  return (
    <>
      <small>{say("archive.not-backed-up")}</small>
      <Button action="remove-archive" label="archive.remove" run={remove} />
    </>
  );
}

/** @type {(props: TabProps, files: Blob[]) => Promise<void>} */
export function importFiles({ page, tasks, refresh }, files) {
  return tasks.attempt(async (showProgress) => {
    const onProgress = (/** @type {number} */ share) => showProgress("backup.importing", share);
    for (const file of files) {
      await importBackup(page.ledger, file, onProgress).catch(saying("backup.not-imported"));
      refresh();
    }
    return sentence("backup.imported");
  });
}

/**
 * For `catch`: puts what could not be done in front of the database's cause.
 * @param {import("../i18n/words.js").MessageId} failure
 */
const saying = (failure) => (/** @type {unknown} */ error) => {
  if (!(error instanceof DatabaseError)) throw error;
  throw new Refusal({ kind: error.kind, words: [...sentence(failure), ...error.words] });
};
