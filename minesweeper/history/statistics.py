"""Totals over finished games, in bounded space, that can be merged without counting twice.

Each browser adds only to a journal of its own. Of two copies of one journal, the one with more
games holds all of the other, so a merge keeps that copy. No list of every game is needed.
"""

import os
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ..core.settings import CUSTOM, LEVELS
from ..errors import FormatError
from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_DOCUMENT_CHARS
from ..messages import say
from ..rules.course import Course, Status
from ..rules.record import Origin

VERSION = 2
BEST_TIMES = 5
RECENT_WINS = 30

_ROOM_FOR_OWN_GAMES = 50_000  # more than one journal can ever hold

LISTED_LEVELS = (*LEVELS, CUSTOM, "daily")
TIMED_KINDS = ("plain", "no-guess", "basic")  # those that have a personal best
KINDS = (*TIMED_KINDS, "helped", "known")
_CATEGORIES = tuple(f"{level}/{kind}" for level in LISTED_LEVELS for kind in KINDS)


class Totals(NamedTuple):
    """The games of one category. `won_on` and `won_in_ms` run side by side, oldest first."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0
    best_ms: tuple[int, ...] = ()
    won_on: tuple[int, ...] = ()
    won_in_ms: tuple[int, ...] = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        played = fields.number("played", low=1)
        won = fields.number("won", high=played)
        totals = cls(
            played,
            won,
            fields.number("streak"),
            fields.number("best_streak"),
            fields.number("last_played"),
            tuple(fields.numbers("best_ms", BEST_TIMES)),
            tuple(fields.numbers("won_on", RECENT_WINS)),
            tuple(fields.numbers("won_in_ms", RECENT_WINS)),
        )
        if len(totals.won_on) != len(totals.won_in_ms):
            raise fields.damaged("won_on")
        return totals

    def plus(self, later: "Totals", streak: int) -> "Totals":
        wins = sorted(
            zip(self.won_on + later.won_on, self.won_in_ms + later.won_in_ms, strict=True)
        )
        return Totals(
            self.played + later.played,
            self.won + later.won,
            streak,
            max(self.best_streak, later.best_streak, streak),
            later.last_played,
            tuple(sorted(self.best_ms + later.best_ms)[:BEST_TIMES]),
            tuple(on for on, _ in wins[-RECENT_WINS:]),
            tuple(ms for _, ms in wins[-RECENT_WINS:]),
        )


Journal = dict[str, Totals]


def category_of(course: Course) -> str:
    setup = course.setup
    if course.helped:
        kind = "helped"
    elif setup.origin is not Origin.FRESH:
        kind = "known"
    elif setup.logic == "basic":
        kind = "basic"
    else:
        kind = "no-guess" if setup.no_guess else "plain"
    return f"{'daily' if setup.origin is Origin.DAILY else setup.level}/{kind}"


def timed_category(course: Course) -> str | None:
    """Its category, if that has a personal best. Custom boards differ too much to share one."""
    level, kind = (category := category_of(course)).split("/")
    return category if level in LEVELS and kind in TIMED_KINDS else None


@dataclass
class Statistics:
    own: str = field(default_factory=lambda: os.urandom(8).hex())
    journals: dict[str, Journal] = field(default_factory=dict)

    @classmethod
    def loads(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        fields = documents.load(text, "history", VERSION)
        return cls(fields.get("own", str), read_journals(fields))

    def dumps(self) -> str:
        return documents.dump(
            "history", version_for(self.journals), own=self.own, journals=self.plain_journals()
        )

    def plain_journals(self) -> dict[str, object]:
        return {
            name: {category: totals._asdict() for category, totals in journal.items()}
            for name, journal in self.journals.items()
        }

    def count(self, course: Course, now_ms: int) -> None:
        """A game counts once, as it first ended. So an undo does not erase a loss."""
        if not course.over or course.endings > 1:
            return
        streak = self.combined().get(category_of(course), Totals()).streak
        journal = self.journals.setdefault(self.own, {})
        before = journal.get(category_of(course), Totals())
        if course.status is Status.WON:
            time = (course.elapsed_ms,)
            game = Totals(1, 1, last_played=now_ms, best_ms=time, won_on=(now_ms,), won_in_ms=time)
        else:
            game = Totals(1, 0, last_played=now_ms)
        journal[category_of(course)] = before.plus(game, streak + 1 if game.won else 0)

    def has_counted(self, course: Course, ended_ms: int) -> bool:
        """Whether this browser has counted a game like this one, at that time or since."""
        totals = self.journals.get(self.own, {}).get(category_of(course), Totals())
        return totals.last_played >= ended_ms

    def personal_best(self, course: Course) -> int | None:
        """The best time of games like this one."""
        totals = self.combined().get(timed_category(course) or "", Totals())
        return min(totals.best_ms, default=None)

    def merge(self, journals: dict[str, Journal]) -> None:
        for name, journal in journals.items():
            if _games_in(journal) > _games_in(self.journals.get(name, {})):
                self.journals[name] = journal
        if len(self.dumps()) > MAX_DOCUMENT_CHARS - _ROOM_FOR_OWN_GAMES:
            raise FormatError(say("error.statistics-full"))

    def combined(self) -> dict[str, Totals]:
        """All journals as one. The current streak is that of the browser played in last."""
        parts = defaultdict(list)
        for journal in self.journals.values():
            for category, totals in journal.items():
                parts[category].append(totals)
        combined = {}
        for category in filter(parts.__contains__, _CATEGORIES):
            total = Totals()
            for totals in sorted(parts[category], key=lambda part: part.last_played):
                total = total.plus(totals, totals.streak)
            combined[category] = total
        return combined


def read_journals(fields: Fields) -> dict[str, Journal]:
    journals = fields.part("journals")
    return {name: _read_journal(journals.part(name)) for name in journals.raw}


def _read_journal(fields: Fields) -> Journal:
    for category in fields.raw:
        if category not in _CATEGORIES:
            raise fields.damaged(category)
    return {category: Totals.read(fields.part(category)) for category in fields.raw}


def _games_in(journal: Journal) -> int:
    return sum(totals.played for totals in journal.values())


def version_for(journals: dict[str, Journal]) -> int:
    """Version 2 has basic boards, and streaks that run on from another journal. Else 1 will do."""
    every = (entry for journal in journals.values() for entry in journal.items())
    newer = (name.endswith("/basic") or totals.best_streak > totals.won for name, totals in every)
    return VERSION if any(newer) else 1
