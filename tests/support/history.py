"""The history in IndexedDB, reached past the page."""

import json

from .games import FIXTURES

CATCH_FILE = """
  URL.createObjectURL = (blob) => { window.saved = blob; return "#" };
  HTMLAnchorElement.prototype.click = () => {};
"""
_OPEN = """
  const settled = (asked) => new Promise((go) => { asked.onsuccess = () => go(asked.result) });
  const opening = indexedDB.open("minesweeper:history", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("entries", { keyPath: "id" });
    opening.result.createObjectStore("moves");
  };
  const database = await settled(opening);
  const transaction = database.transaction(["entries", "moves"], "readwrite");
  const [entries, moves] = ["entries", "moves"].map((name) => transaction.objectStore(name));
  database.close();
"""


def entries(player):
    return player.run(f"{_OPEN} return settled(entries.getAll())")


def fill_history(player, count, bests=(), packed=None):
    """Wins that get quicker, and every third game a loss to a missed chain."""
    sample = json.loads((FIXTURES / "v2" / "backup-with-games.json").read_text())["games"][0]
    games = [
        sample["entry"]
        | {"id": f"game{at}", "ended": at, "level": "easy", "kind": "plain", "day": None}
        | {"won": at % 3 > 0, "best": at in bests, "ms": 90_000 - 20 * at}
        | {"loss": None if at % 3 else "mistake", "missed": None if at % 3 else "chain"}
        for at in range(count)
    ]
    player.run(
        f"""{_OPEN}
        for (const entry of args[0]) [entries.put(entry), moves.put(args[1], entry.id)];
        await new Promise((go) => {{ transaction.oncomplete = go }});""",
        games,
        packed or sample["packed"],
    )
