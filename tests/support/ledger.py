"""The page's part in keeping a ledger, with dictionaries for its database."""

import copy
import itertools
import json

from minesweeper import Game

from .asking import ask

_ids = itertools.count()


def identified(game, name=None, date=1_900_000_000_000):
    """The game as the page has it, with an id of its own."""
    return Game.loads(
        json.dumps(json.loads(game.dumps()) | {"id": name or f"g{next(_ids)}", "date": date})
    )


def answered(op, game=None, **fields):
    reply = ask(op, game, **fields)
    assert "error" not in reply, reply["error"]
    return reply


class Browser:
    def __init__(self):
        self.rows, self.records, self.now = {}, {}, 1_900_000_000_000
        self.overview = answered("ledger.fold", rows=[])

    def copy(self):
        return copy.deepcopy(self)

    def ask(self, op, game=None, **fields):
        return answered(op, game, summary=self.overview["summary"], **fields)

    def add(self, batch):
        ids = [entry["row"]["id"] for entry in batch["entries"]]
        appended = self.ask("ledger.append", known=self._texts(ids), batches=[batch])
        if wanted := appended["wanted"]:
            appended = self.ask("ledger.append", known=self._texts(ids + wanted), batches=[batch])
        self._store(appended["entries"])
        self.overview = appended["overview"]
        return self

    def play(self, game, at=None):
        """File a game, a minute after the last unless `at` says when. Gives its honours."""
        self.now += 60_000
        game = game if '"id"' in game.dumps() else identified(game)
        filed = self.ask("results.file", game, best=self.overview["best"], nowMs=at or self.now)
        self.add(filed["batch"])
        return filed["honours"]

    def review(self, game):
        reviewed = {"next": None, "batch": None}
        while not reviewed["batch"]:
            reviewed = answered("results.review", game, search=reviewed["next"], nowMs=self.now)
        return self.add(reviewed["batch"])

    def delete(self, name):
        return self.add(answered("ledger.delete", row=self.rows[name]["text"]))

    def backup(self):
        rows = [
            {"row": json.loads(row["text"]), "record": self.records.get(name)}
            for name, row in sorted(self.rows.items())
        ]
        head = {"format": "minesweeper-backup", "version": 3, "best": self.overview["best"]}
        return json.dumps(head | {"rows": rows})

    def restore(self, backup):
        return self.merge(answered("backup.read", part=backup)["entries"])

    def merge(self, entries):
        known = self._texts(entry["row"]["id"] for entry in entries)
        self._store(answered("ledger.merge", known=known, entries=entries)["entries"])
        self.overview = self.folded()
        return self

    def folded(self):
        return answered("ledger.fold", rows=[row["text"] for row in self._in_order()])

    def listed(self, lists):
        return [row["text"] for row in reversed(self._in_order()) if row["list"] in lists]

    def history(self, shown="all"):
        found = self.ask("history.find", shown=shown)
        rows = self.listed(found["lists"]) + self._texts(reversed(found["ids"]))
        games = self.ask("history.games", rows=rows)["games"]
        assert len(games) == found["games"]
        return games

    def statistics(self, today="2031-12-24"):
        categories = self.ask("history.statistics", asOf=today)["categories"]
        return {f"{it['level']}/{it['style']}": it for it in categories}

    def played(self):
        return sum(category["played"] for category in self.statistics().values())

    def insights(self, level=None):
        return self.ask("history.insights", level=level)["insights"]

    def calendar(self, day):
        rows = [row["text"] for row in self.rows.values() if row["day"] == day]
        return self.ask("history.calendar", asOf=day, rows=rows)

    def mark(self, day):
        return self.overview["months"].get(day[:7], "." * 31)[int(day[8:]) - 1]

    def syllabus(self):
        return self.ask("history.syllabus")

    def skills(self):
        stops = self.syllabus()["path"]
        return {it["skill"]["technique"]: it["skill"] for it in stops if it["skill"]}

    def _in_order(self):
        return sorted(self.rows.values(), key=lambda row: (row["order"], row["id"]))

    def _texts(self, ids):
        return [self.rows[name]["text"] for name in ids if name in self.rows]

    def _store(self, entries):
        for entry in entries:
            name = entry["row"]["id"]
            self.rows[name] = entry["row"]
            if entry["row"]["deleted"]:
                self.records.pop(name, None)
            elif entry["record"]:
                self.records[name] = entry["record"]
