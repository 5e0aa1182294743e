"""The ledger in a browser: read past the page, and filled through a backup."""

import datetime
import json

from minesweeper.ledger.totals import LISTED_LEVELS

from .games import FIXTURES

CATCH_FILE = """
  URL.createObjectURL = (blob) => { window.saved = blob; return "#" };
  HTMLAnchorElement.prototype.click = () => {};
"""
CATCH_SHARE = "navigator.share = async (data) => { window.shared = data.text };"
NO_DATABASE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
DROP = """
  const dataTransfer = new DataTransfer(), options = { bubbles: true, cancelable: true };
  dataTransfer.items.add(new File([args[1]], "dropped"));
  root.querySelector(args[0]).dispatchEvent(new DragEvent("drop", { ...options, dataTransfer }));
"""
_READ = """
  const settled = (asked) => new Promise((go, fail) => {
    [asked.onsuccess, asked.onerror] = [() => go(asked.result), () => fail(asked.error)];
  });
  const name = "minesweeper:ledger";
  const opening = IDBFactory.prototype.open.call(indexedDB, name, 1);
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await settled(opening).catch(() => {});
  const store = database?.transaction(args[0]).objectStore(args[0]);
  database?.close();
  return store ? settled(args[0] === "rows" ? store.getAll() : store.getAllKeys()) : [];
"""


def rows(player, kind="game"):
    """In their order."""
    found = [json.loads(row["text"]) for row in player.run(_READ, "rows")]
    return sorted((row for row in found if row["kind"] == kind), key=lambda row: row["order"])


def ids_with_moves(player):
    return player.run(_READ, "records")


def played(player):
    """The games of every category in Statistics."""
    player.statistics()
    player.find("[data-action=export]")
    count = player.run(
        """const select = root.querySelector("[name=category]");
        let sum = 0;
        for (const option of select?.options ?? []) {
          option.selected = true;
          await select.dispatchEvent(new Event("change", { bubbles: true }));
          sum += +root.querySelectorAll("dialog dd")[1].textContent.replace(/\\D/g, "");
        }
        return sum"""
    )
    player.press("close")
    return count


def exported(player):
    """From the open Statistics."""
    player.run(f"{CATCH_FILE} window.saved = null")
    player.press("export")
    return player.until(lambda: player.run("return window.saved?.text()"))


def import_backup(player, text):
    player.statistics()
    player.find("[data-action=import]")
    player.run(DROP, "dialog", text)
    player.wait_for_text("The backup is imported.", "dialog")
    player.press("close")


def backup_of(games, dailies=0, levels=LISTED_LEVELS[:1], record=None, with_moves=2000):
    """Wins that get quicker, and every third game a loss to a missed chain."""
    sample = json.loads((FIXTURES / "v2" / "backup-with-games.json").read_text())["games"][0]
    items, total, today = [], games + dailies, datetime.date.today()
    for at in range(total):
        time, is_won = 1_600_000_000_000 + 60_000 * at, at % 3 > 0
        row = {"version": 1, "kind": "game", "id": f"game{at}", "at": time, "order": time}
        row |= {"source": "own", "level": levels[at // 3 % len(levels)], "style": "plain"}
        row |= {"ending": "won" if is_won else "lost", "solved": 30, "clicks": 50, "progress": 50}
        row["ms"] = 30_000 + 60_000 // (1 + at // 100) + at * 7919 % 5000
        lost = {} if is_won else {"loss": "mistake", "missed": "chain"}
        row["findings"] = lost | {"costs": [{"technique": "two-numbers", "ms": 2000}]}
        if at >= games:
            day = today - datetime.timedelta(total - at)
            row |= {"level": "daily", "style": "known", "day": day.isoformat()}
        moves = {"record": record or sample["packed"]} if total - at <= with_moves else {}
        items.append({"row": row, **moves})
    return json.dumps({"format": "minesweeper-backup", "version": 3, "best": 0, "rows": items})
