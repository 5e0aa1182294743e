"""The best score and the statistics. The page sends what it has stored, and gets what to store."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from ...errors import FormatError, words_of
from ...history import backup
from ...history.backup import Backup
from ...history.statistics import Statistics
from ...messages import Words
from ...rules import scoring
from ...rules.course import Course
from ..tickets import Held, Ticket

__all__ = ["count", "read", "restore"]

T = TypeVar("T")


class Stores(NamedTuple):
    best: str | None
    statistics: str | None


class Unreadable(NamedTuple):
    store: Literal["best", "statistics"]
    cause: Words


class Category(NamedTuple):
    level: str
    kind: str
    played: int
    won: int
    streak: int
    best_streak: int
    best_ms: tuple[int, ...]
    recent_ms: tuple[int, ...]


class Standing(NamedTuple):
    """If anything is `unreadable`, the page sets that aside and asks again."""

    stores: Stores
    unreadable: list[Unreadable]
    best: int
    beaten: bool
    table: list[Category]
    backup: str


def read(stores: Stores) -> Standing:
    return _Ledger(stores).standing()


def count(stores: Stores, game: Ticket, now_ms: int) -> Standing:
    """The last click counts its game. This is for when another tab stored its own first."""
    return counted(stores, Held.named_by(game).course, now_ms)


def counted(stores: Stores, course: Course, now_ms: int) -> Standing:
    ledger = _Ledger(stores)
    ledger.statistics.count(course, now_ms)
    return ledger.standing(scoring.best_after(course, ledger.best))


def restore(stores: Stores, file: bytes) -> Standing:
    ledger, restored = _Ledger(stores), Backup.from_bytes(file)
    ledger.statistics.merge(restored.journals)
    return ledger.standing(restored.best)


class _Ledger:
    def __init__(self, stores: Stores) -> None:
        self._unreadable: list[Unreadable] = []
        self.best = self._load("best", scoring.load_best, stores.best)
        self.statistics = self._load("statistics", Statistics.loads, stores.statistics)

    def _load(
        self,
        store: Literal["best", "statistics"],
        load: Callable[[str | None], T],
        text: str | None,
    ) -> T:
        try:
            return load(text)
        except FormatError as error:
            self._unreadable.append(Unreadable(store, words_of(error)))
            return load(None)

    def standing(self, score: int = 0) -> Standing:
        best = max(self.best, score)
        table = []
        for name, totals in self.statistics.combined().items():
            level, kind = name.split("/")
            counts = totals.played, totals.won, totals.streak, totals.best_streak
            table.append(Category(level, kind, *counts, totals.best_ms, totals.won_in_ms))
        stores = Stores(scoring.dump_best(best), self.statistics.dumps())
        saved = backup.dumps(best, self.statistics)
        return Standing(stores, self._unreadable, best, best > self.best, table, saved)
