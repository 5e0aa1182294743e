"""The best score, statistics and learning. The page sends what it has, and gets what to store."""

from typing import NamedTuple

from ...coach.lessons import LESSONS
from ...coach.puzzles import PRACTISED
from ...history.archive import Kept
from ...history.backup import Backup, within_the_limit
from ...history.learning import Learning, Skill, Try
from ...rules import scoring
from ...rules.course import Course
from ..ledger import Learnt, Ledger, Stores, Unreadable
from ..tickets import Held, Ticket

__all__ = ["backup", "count", "count_leftover", "learn", "read", "restore"]


class Category(NamedTuple):
    level: str
    kind: str
    played: int
    won: int
    streak: int
    best_streak: int
    best_ms: tuple[int, ...]
    recent_on: tuple[int, ...]
    recent_ms: tuple[int, ...]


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
    games: list[Kept]  # that a backup has brought, for the page to add to its history


class BackupFile(NamedTuple):
    content: str
    without_moves: int  # games for whose moves there was no room


def read(stores: Stores) -> Standing:
    return _standing(Ledger(stores))


def count(stores: Stores, game: Ticket, now_ms: int) -> Standing:
    """Count a game afresh, when another tab has changed the stores since its last click."""
    return counted(stores, Held.named_by(game).course, now_ms)


def count_leftover(stores: Stores, game: Ticket, ended_ms: int) -> Standing:
    """Count a game whose tab was killed as it ended, unless the count was stored in time."""
    course, ledger = Held.named_by(game).course, Ledger(stores)
    if ledger.statistics.has_counted(course, ended_ms):
        return _standing(ledger)
    return counted(stores, course, ended_ms)


def counted(stores: Stores, course: Course, now_ms: int) -> Standing:
    ledger = Ledger(stores)
    ledger.statistics.count(course, now_ms)
    ledger.dailies.count(course, now_ms)
    return _standing(ledger, scoring.best_after(course, ledger.best))


def learn(stores: Stores, learnt: Learnt, now_ms: int) -> Standing:
    ledger, (lesson, answers, puzzles, spent) = Ledger(stores), learnt
    tries = {technique: [Try(now_ms, showing)] for technique, showing in answers}
    ledger.learning.merge(Learning([lesson] if lesson else [], tries, puzzles))
    if spent in ledger.learning.puzzles:
        ledger.learning.puzzles.remove(spent)
    return _standing(ledger)


def backup(stores: Stores, games: list[Kept]) -> BackupFile:
    ledger, fitted = Ledger(stores), within_the_limit(games)
    whole = Backup(ledger.best, ledger.statistics.journals, ledger.learning, ledger.dailies, fitted)
    left_out = sum(bool(game.packed) for game in games) - sum(bool(game.packed) for game in fitted)
    return BackupFile(whole.dumps(), left_out)


def restore(stores: Stores, file: bytes) -> Standing:
    ledger, restored = Ledger(stores), Backup.from_bytes(file)
    ledger.statistics.merge(restored.journals)
    ledger.learning.merge(restored.learning)
    ledger.dailies.merge(restored.dailies)
    return _standing(ledger, restored.best)._replace(games=restored.games)


def _standing(ledger: Ledger, score: int = 0) -> Standing:
    beaten, ledger.best = score > ledger.best, max(ledger.best, score)
    table = []
    for name, totals in ledger.statistics.combined().items():
        level, kind = name.split("/")
        counts = totals.played, totals.won, totals.streak, totals.best_streak
        table.append(
            Category(level, kind, *counts, totals.best_ms, totals.won_on, totals.won_in_ms)
        )
    learning = ledger.learning
    schooling = Schooling(
        [LessonRow(name, name in learning.lessons) for name in LESSONS],
        [learning.skill(technique) for technique in PRACTISED],
        len(learning.puzzles),
    )
    return Standing(ledger.stores(), ledger.unreadable, ledger.best, beaten, table, schooling, [])
