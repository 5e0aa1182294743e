/** The ledger as a file, and back. */

import { MAX_BACKUP_BYTES } from "#build";
import { ask } from "../bridge/ask.js";
import { askLater } from "../bridge/jobs.js";
import { Refusal } from "../bridge/refusal.js";
import { sentence } from "../i18n/words.js";
import { parsed } from "../storage/local-store.js";
import { download, toBase64 } from "../ui/files.js";
import { slicesOf } from "./merge.js";

/**
 * @import { Entry } from "../bridge/bridge.js"
 * @import { Ledger } from "./ledger.js"
 * @import { OnProgress } from "./row-store.js"
 */

const VERSION = 3;
const HEAD_BYTES = 4000;
/** More than the JSON around a row and its record. */
const WRAPPING_BYTES = 30;
/** The share of an import's time that goes into reading the file. */
const READING = 0.35;

/**
 * Download a backup, and say what it lacks.
 * @param {Ledger} ledger
 * @param {OnProgress} [onProgress]
 */
export async function saveBackup(ledger, onProgress) {
  const { name, content, lack } = await exportBackup(ledger, onProgress);
  download(name, content);
  return lack;
}

/**
 * @param {Ledger} ledger
 * @param {OnProgress} [onProgress]
 */
export async function exportBackup(ledger, onProgress = () => {}) {
  const { entries, missing } = await ledger.everything(onProgress);
  const leftOut = withoutRoom(entries, ledger.overview.bests);
  const lines = entries.map(({ row, record }) =>
    record && !leftOut.has(row.id)
      ? `{"row":${row.text},"record":"${record}"}`
      : `{"row":${row.text}}`,
  );
  const head = `"format":"minesweeper-backup","version":${VERSION},"best":${ledger.best}`;
  return {
    name: missing ? "minesweeper-backup-incomplete.json" : "minesweeper-backup.json",
    content: `{${head},"rows":[\n${lines.join(",\n")}\n]}\n`,
    /** What the file lacks, and why. */
    lack: [
      ...(missing ? [...sentence("backup.incomplete"), ...missing.words] : []),
      ...(leftOut.size ? sentence("backup.no-room", { games: leftOut.size }) : []),
    ],
  };
}

/**
 * The games whose records would make the file too large to import: the oldest, and bests last.
 * @param {{row: Entry["row"], record?: string}[]} entries latest first
 * @param {string[]} bests
 */
function withoutRoom(entries, bests) {
  let room = MAX_BACKUP_BYTES - HEAD_BYTES;
  for (const { row } of entries) room -= row.text.length + WRAPPING_BYTES;
  const games = entries.filter(({ record }) => record);
  games.sort((one, other) => +bests.includes(other.row.id) - +bests.includes(one.row.id));
  const leftOut = new Set();
  for (const { row, record = "" } of games) {
    room -= record.length;
    if (room < 0) leftOut.add(row.id);
  }
  return leftOut;
}

/**
 * Nothing is stored until all of the file has been read.
 * @param {Ledger} ledger
 * @param {Blob} file
 * @param {OnProgress} [onProgress]
 */
export async function importBackup(ledger, file, onProgress = () => {}) {
  const head = await toBase64(file, HEAD_BYTES);
  const { label } = await ask("backup.check", { head, size: file.size });
  const text = new TextDecoder(label).decode(await file.arrayBuffer());
  const backup = parsed(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  if (!backup) {
    const words = sentence("error.document.cut-short", { what: "backup" });
    throw new Refusal({ kind: "FormatError", words });
  }
  const { rows } = backup;
  const hasRows = Array.isArray(rows) && rows.length > 0;
  /** @type {Entry[][]} */
  const parts = [];
  for (const some of hasRows ? slicesOf(rows, (share) => onProgress(share * READING)) : [rows]) {
    const part = JSON.stringify({ ...backup, rows: some });
    parts.push((await askLater("backup.read", { part })).entries);
  }
  await ledger.merge(parts.flat(), (share) => onProgress(READING + share * (1 - READING)));
}
