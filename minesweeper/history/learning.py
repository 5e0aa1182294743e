"""What a player has learnt: lessons done, recent tries at each technique, and puzzles that wait.

Tries are kept as a dated log, and all else is worked out from it. So two copies merge as sets, and
a backup can be imported any number of times.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER, is_whole
from ..solver.proofs import Technique

VERSION = 1
MOST_TRIES = 40  # kept for each technique
MOST_PUZZLES = 40
RECENT_TRIES = 10

_MINUTE, _DAY = 60_000, 86_400_000
# After a miss a technique comes back so much later, and after each right answer later still.
GAPS_MS = (_MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY)

_LESSON = re.compile(r"[\w-]{1,40}")
_MOST_LESSONS = 100
_DIAGRAM = re.compile(r"[0-8#F* ]{1,1000}")


class Showing(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    SLIP = "slip"  # in a game, and not in practice


class Try(NamedTuple):
    at_ms: int
    showing: Showing


class OwnPuzzle(NamedTuple):
    technique: Technique
    diagram: str


class Skill(NamedTuple):
    """How a technique stands. `right` and `tried` are of the latest puzzles."""

    technique: Technique
    right: int
    tried: int
    slips: int
    due_ms: int | None  # when it comes back, if it was missed


@dataclass
class Learning:
    lessons: list[str] = field(default_factory=list)
    tries: dict[Technique, list[Try]] = field(default_factory=dict)
    puzzles: list[OwnPuzzle] = field(default_factory=list)  # oldest first

    @classmethod
    def loads(cls, text: str | None) -> Self:
        return cls() if text is None else cls.read(documents.load(text, "progress", VERSION))

    @classmethod
    def read(cls, fields: Fields) -> Self:
        lessons = fields.get("lessons", list)
        if len(lessons) > _MOST_LESSONS or not all(_matches(_LESSON, name) for name in lessons):
            raise fields.damaged("lessons")
        logs = fields.part("tries")
        learning = cls()
        learning.merge(
            cls(
                lessons,
                {_technique(logs, name): _read_tries(logs, name) for name in logs.raw},
                [
                    _read_puzzle(fields, entry)
                    for entry in fields.get("puzzles", list)[-MOST_PUZZLES:]
                ],
            )
        )
        return learning

    def __bool__(self) -> bool:
        return bool(self.lessons or self.tries or self.puzzles)

    def dumps(self) -> str:
        return documents.dump("progress", VERSION, **vars(self))

    def merge(self, other: "Learning") -> None:
        self.lessons = list(dict.fromkeys(self.lessons + other.lessons))[:_MOST_LESSONS]
        for technique, tries in other.tries.items():
            self.tries[technique] = sorted({*self.tries.get(technique, []), *tries})[-MOST_TRIES:]
        self.puzzles = list(dict.fromkeys(self.puzzles + other.puzzles))[-MOST_PUZZLES:]

    def skill(self, technique: Technique) -> Skill:
        tries = self.tries.get(technique, [])
        showings = [showing for _, showing in tries]
        answers = [showing for showing in showings if showing is not Showing.SLIP][-RECENT_TRIES:]
        slips = showings[-RECENT_TRIES:].count(Showing.SLIP)
        return Skill(technique, answers.count(Showing.RIGHT), len(answers), slips, _due(tries))


def _due(tries: list[Try]) -> int | None:
    """A right answer counts only once the gap has passed, so cramming does not end the series."""
    due, gaps = None, iter(GAPS_MS)
    for at_ms, showing in tries:
        if showing is not Showing.RIGHT:
            gaps = iter(GAPS_MS)
        elif due is None or at_ms < due:
            continue
        gap = next(gaps, None)
        due = None if gap is None else at_ms + gap
    return due


def _matches(pattern: re.Pattern[str], text: object) -> bool:
    return isinstance(text, str) and pattern.fullmatch(text) is not None


def _technique(fields: Fields, name: str) -> Technique:
    with suppress(ValueError):
        return Technique(name)
    raise fields.damaged(name)


def _read_tries(logs: Fields, name: str) -> list[Try]:
    tries = []
    for entry in logs.get(name, list)[-MOST_TRIES:]:
        match entry:
            case [at_ms, "right" | "wrong" | "slip" as showing] if (
                is_whole(at_ms) and 0 <= at_ms <= MAX_NUMBER
            ):
                tries.append(Try(at_ms, Showing(showing)))
            case _:
                raise logs.damaged(name)
    return tries


def _read_puzzle(fields: Fields, entry: object) -> OwnPuzzle:
    match entry:
        case [str(technique), str(diagram)] if _matches(_DIAGRAM, diagram):
            return OwnPuzzle(_technique(fields, technique), diagram)
    raise fields.damaged("puzzles")
