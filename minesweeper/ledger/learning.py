"""What a player has learnt: the lessons done, and the latest tries at each technique."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..solver.proofs import Technique
from .rows import Answer, Try

MOST_TRIES = 40  # of each technique, that decide when it is due
RECENT_TRIES = 10

_MINUTE, _DAY = 60_000, 86_400_000
# After a miss a technique comes back so much later, and after each right answer later still.
GAPS_MS = (_MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY)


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
    tries: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # times and answers

    def add_lesson(self, name: str) -> None:
        self.lessons = sorted({*self.lessons, name})

    def add_try(self, at: int, attempt: Try) -> None:
        technique, answer = attempt
        self.tries[technique] = [*self.tries.get(technique, []), (at, answer)][-MOST_TRIES:]

    def skill(self, technique: Technique) -> Skill:
        tries = self.tries.get(technique, [])
        answers = [answer for _, answer in tries]
        practised = [answer for answer in answers if answer != Answer.SLIP][-RECENT_TRIES:]
        slips = answers[-RECENT_TRIES:].count(Answer.SLIP)
        return Skill(technique, practised.count(Answer.RIGHT), len(practised), slips, _due(tries))


def _due(tries: list[tuple[int, str]]) -> int | None:
    """A right answer counts only once the gap has passed, so cramming does not end the series."""
    due, gaps = None, iter(GAPS_MS)
    for at_ms, answer in tries:
        if answer != Answer.RIGHT:
            gaps = iter(GAPS_MS)
        elif due is None or at_ms < due:
            continue
        gap = next(gaps, None)
        due = None if gap is None else at_ms + gap
    return due
