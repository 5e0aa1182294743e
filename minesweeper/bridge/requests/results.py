"""The best score, statistics and learning. The page sends what it has, and gets what to store."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from ...coach.lessons import LESSONS
from ...coach.puzzles import PRACTISED
from ...errors import FormatError, words_of
from ...history import backup
from ...history.backup import Backup
from ...history.learning import Learning, OwnPuzzle, Showing, Skill, Try
from ...history.statistics import Statistics
from ...messages import Words
from ...rules import scoring
from ...rules.course import Course
from ...solver.proofs import Technique
from ..tickets import Held, Ticket

__all__ = ["count", "learn", "read", "restore"]

T = TypeVar("T")
StoreName = Literal["best", "statistics", "learning"]


class Stores(NamedTuple):
    best: str | None
    statistics: str | None
    learning: str | None


class Unreadable(NamedTuple):
    store: StoreName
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


class Answer(NamedTuple):
    technique: Technique
    showing: Showing


class Learnt(NamedTuple):
    """What a lesson, a puzzle or a finished game adds to the player's learning."""

    lesson: str | None
    answers: list[Answer]
    puzzles: list[OwnPuzzle]
    spent: OwnPuzzle | None


class LessonRow(NamedTuple):
    name: str
    done: bool


class Schooling(NamedTuple):
    lessons: list[LessonRow]
    skills: list[Skill]
    puzzles: int  # from the player's own games


class Standing(NamedTuple):
    """If anything is `unreadable`, the page sets that aside and asks again."""

    stores: Stores
    unreadable: list[Unreadable]
    best: int
    beaten: bool
    table: list[Category]
    schooling: Schooling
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


def learn(stores: Stores, learnt: Learnt, now_ms: int) -> Standing:
    ledger, (lesson, answers, puzzles, spent) = _Ledger(stores), learnt
    tries = {technique: [Try(now_ms, showing)] for technique, showing in answers}
    ledger.learning.merge(Learning([lesson] if lesson else [], tries, puzzles))
    if spent in ledger.learning.puzzles:
        ledger.learning.puzzles.remove(spent)
    return ledger.standing()


def learning_in(stores: Stores) -> Learning:
    return _Ledger(stores).learning


def restore(stores: Stores, file: bytes) -> Standing:
    ledger, restored = _Ledger(stores), Backup.from_bytes(file)
    ledger.statistics.merge(restored.journals)
    ledger.learning.merge(restored.learning)
    return ledger.standing(restored.best)


class _Ledger:
    def __init__(self, stores: Stores) -> None:
        self._unreadable: list[Unreadable] = []
        self.best = self._load("best", scoring.load_best, stores.best)
        self.statistics = self._load("statistics", Statistics.loads, stores.statistics)
        self.learning = self._load("learning", Learning.loads, stores.learning)

    def _load(
        self,
        store: StoreName,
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
        learning = self.learning
        learnt = learning.dumps() if learning else None
        stores = Stores(scoring.dump_best(best), self.statistics.dumps(), learnt)
        schooling = Schooling(
            [LessonRow(name, name in learning.lessons) for name in LESSONS],
            [learning.skill(technique) for technique in PRACTISED],
            len(learning.puzzles),
        )
        saved = backup.dumps(best, self.statistics, learning)
        return Standing(stores, self._unreadable, best, best > self.best, table, schooling, saved)
