"""The parts of a reply that several modes share."""

from typing import NamedTuple

from ..coach.hints import advise
from ..coach.review import Luck, Mark, judge_slice
from ..coach.verdict import verdict_on_loss
from ..core.grid import Bits
from ..messages import Words, say
from ..rules.course import Course
from ..solver.analysis import Odds
from ..solver.proofs import Technique
from ..solver.survey import Survey
from .remarks import Remark, Walk, remark, walk_through

# For each cell in row order, its chance of a mine, or None where there is none to show.
Chances = list[float | None]


class Refused(NamedTuple):
    kind: str
    words: Words


class Exported(NamedTuple):
    data: bytes


class HintView(NamedTuple):
    technique: Technique | None
    look: Remark
    answer: Walk


class Progress(NamedTuple):
    """How far a review has come. The page hands it back for the next slice."""

    step: int
    luck: Luck


class Slice(NamedTuple):
    marks: list[Mark]
    total: int
    next: Progress | None
    luck: Words  # empty until every move is judged


def chances_of(survey: Survey) -> Chances:
    return _listed(survey, Odds(survey), survey.covered)


def frontier_chances_of(survey: Survey) -> tuple[Chances, float | None]:
    """The odds beside numbers, and apart from them the one chance that all other cells share."""
    odds = Odds(survey)
    far = odds.interior & survey.undecided(odds.proven)
    return _listed(survey, odds, survey.covered & ~far), odds.interior_chance if far else None


def _listed(survey: Survey, odds: Odds, cells: Bits) -> Chances:
    grid = survey.grid
    chances: Chances = [None] * (grid.width * grid.height)
    for index in grid.indexes(cells):
        chances[index - index // grid.stride] = odds.chance(index)
    return chances


def hint_on(survey: Survey) -> HintView:
    advice = advise(survey)
    look = remark((advice.look,), None, advice.clues)
    return HintView(advice.technique, look, walk_through(survey, advice))


def verdict_on(course: Course) -> Remark:
    verdict = verdict_on_loss(course)
    return remark(verdict.words, verdict.cell, verdict.clues)


def slice_of(course: Course, progress: Progress | None) -> Slice:
    first, luck = progress or (0, Luck())
    judgements, luck = judge_slice(course, first, luck)
    marks, total = [judgement.mark for judgement in judgements], len(course.moves)
    if first + len(marks) >= total:
        mode = course.setup.mode
        return Slice(marks, total, None, (say("luck.mode", mode=mode),) if mode else luck.words)
    return Slice(marks, total, Progress(first + len(marks), luck), ())
