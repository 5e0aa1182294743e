"""A finished game as the history lists it. The page keeps each entry, and its moves beside it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from ..formats.documents import Fields
from ..rules import scoring
from ..rules.course import Course, Status
from ..rules.record import MAX_ID_CHARS
from ..solver.proofs import Technique
from .statistics import KINDS, LISTED_LEVELS, Statistics, category_of

VERSION = 1


class Loss(StrEnum):
    MISTAKE = "mistake"
    NEEDLESS = "needless"
    LUCK = "luck"


class Cost(NamedTuple):
    """The time of the pauses in which this technique was the simplest way on."""

    technique: Technique
    ms: int


class Entry(NamedTuple):
    """Its fields are single words, so it reads the same in a request, a store and a backup."""

    version: int
    id: str
    ended: int  # in milliseconds since 1970
    level: str
    kind: str
    day: str | None  # of a daily board
    won: bool
    best: bool  # it set a personal best, and so is never thrown out
    ms: int
    solved: int  # of the 3BV
    clicks: int
    loss: Loss | None  # None for a win, and for a loss that was too complex to judge
    missed: Technique | None  # by the move that lost
    costs: list[Cost]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        fields.check_version(VERSION)
        entry = cls(
            VERSION,
            fields.get("id", str),
            fields.number("ended"),
            fields.get("level", str),
            fields.get("kind", str),
            fields.date("day") if fields.has("day") else None,
            fields.get("won", bool),
            fields.get("best", bool),
            fields.number("ms"),
            fields.number("solved"),
            fields.number("clicks", low=1),
            fields.choice("loss", Loss) if fields.has("loss") else None,
            fields.choice("missed", Technique) if fields.has("missed") else None,
            [
                Cost(cost.choice("technique", Technique), cost.number("ms"))
                for cost in fields.parts("costs")
            ],
        )
        if not 0 < len(entry.id) <= 2 * MAX_ID_CHARS:
            raise fields.damaged("id")
        if entry.level not in LISTED_LEVELS or entry.kind not in KINDS:
            raise fields.damaged("level")
        return entry

    def plain(self) -> dict[str, object]:
        return {**self._asdict(), "costs": [cost._asdict() for cost in self.costs]}

    def plus(self, costs: Sequence[Cost]) -> Self:
        totals = dict(self.costs)
        for technique, ms in costs:
            totals[technique] = totals.get(technique, 0) + ms
        return self._replace(costs=[Cost(*total) for total in totals.items()])


class Kept(NamedTuple):
    entry: Entry
    packed: str  # the record, as a link has it; empty if a backup had no room for it


def entry_of(course: Course, ended_ms: int, statistics: Statistics) -> Entry:
    """The entry, as yet without the coach's findings. `statistics` must include the game."""
    identity = course.setup.identity
    name = identity.id if identity else str(ended_ms)
    level, kind = category_of(course).split("/")
    won = course.status is Status.WON
    return Entry(
        version=VERSION,
        # A loss that was undone stays, and the later ending stands beside it.
        id=name if course.endings == 1 else f"{name}-{course.endings}",
        ended=ended_ms,
        level=level,
        kind=kind,
        day=course.setup.day,
        won=won,
        best=won and statistics.personal_best(course) == course.elapsed_ms,
        ms=course.elapsed_ms,
        solved=scoring.solved(course),
        clicks=scoring.clicks(course),
        loss=None,
        missed=None,
        costs=[],
    )
