"""What a player has learnt: the lessons done, the latest tries, the rung and the best runs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..dealing.ladder import TOP_RUNG
from ..solver.proofs import Technique
from .rows import Answer, SeriesKind, Try

MOST_TRIES = 40  # of each technique, that decide when it is due
RECENT_TRIES = 10
STEPS_IN_A_RUNG = 3
RUNS = (SeriesKind.RUN, SeriesKind.TIMED_RUN, SeriesKind.DRILL)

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
    steps: int = 0  # up the ladder
    stride: int = 1  # the steps that the next right answer is worth
    best_runs: dict[str, int] = field(default_factory=dict)  # by `run_name`

    @property
    def rung(self) -> int:
        return self.steps // STEPS_IN_A_RUNG + 1

    def add_lesson(self, name: str) -> None:
        self.lessons = sorted({*self.lessons, name})

    def add_try(self, at: int, attempt: Try) -> None:
        technique, answer, series, rung, _, place = attempt
        self.tries[technique] = [*self.tries.get(technique, []), (at, answer)][-MOST_TRIES:]
        if rung:
            self._climb(rung, answer is Answer.RIGHT)
        if series in RUNS:
            name = run_name(series, technique)
            self.best_runs[name] = max(self.best_runs.get(name, 0), place or 0)

    def _climb(self, rung: int, is_right: bool) -> None:
        """An easier puzzle solved, or a harder one missed, says nothing new of the player."""
        if is_right and rung >= self.rung:
            self.steps = min(self.steps + self.stride, TOP_RUNG * STEPS_IN_A_RUNG - 1)
            self.stride = min(self.stride + 1, STEPS_IN_A_RUNG)
        elif not is_right and rung <= self.rung:
            self.steps, self.stride = max(self.steps - STEPS_IN_A_RUNG, 0), 1

    def skill(self, technique: Technique) -> Skill:
        tries = self.tries.get(technique, [])
        answers = [answer for _, answer in tries]
        practised = [answer for answer in answers if answer != Answer.SLIP][-RECENT_TRIES:]
        slips = answers[-RECENT_TRIES:].count(Answer.SLIP)
        return Skill(technique, practised.count(Answer.RIGHT), len(practised), slips, _due(tries))


def run_name(kind: SeriesKind, technique: Technique | None) -> str:
    """Runs of one name share a best."""
    return f"{kind}/{technique}" if kind is SeriesKind.DRILL else kind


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
