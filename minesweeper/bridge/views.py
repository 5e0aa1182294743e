"""The parts of a reply that several modes share."""

from typing import NamedTuple

from ..coach.hints import advise
from ..coach.review import Luck, Mark, judge_slice
from ..coach.verdict import verdict_on_loss
from ..core.grid import Bits
from ..messages import Words, say
from ..rules.game_state import GameState
from ..solver.analysis import Odds
from ..solver.proofs import Technique
from ..solver.survey import Survey
from .remarks import Explanation, Remark, explanation_of, remark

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
    answer: Explanation


class Progress(NamedTuple):
    """How far a review has come. The page hands it back for the next slice."""

    step: int
    luck: Luck


class Slice(NamedTuple):
    marks: list[Mark]
    faults: list[int]  # the moves among these that were mistakes or needless guesses
    guesses: list[int]  # and those that were forced guesses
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
    return HintView(advice.technique, look, explanation_of(survey, advice))


def verdict_on(state: GameState) -> tuple[Remark, Technique | None]:
    verdict = verdict_on_loss(state)
    return remark(verdict.words, verdict.cell, verdict.clues), verdict.technique


def slice_of(state: GameState, progress: Progress | None) -> Slice:
    first, luck = progress or (0, Luck())
    judgements, luck = judge_slice(state, first, luck)
    marks, total = [judgement.mark for judgement in judgements], len(state.moves)
    faults = [step for step, mark in enumerate(marks, first) if mark.is_fault]
    guesses = [step for step, mark in enumerate(marks, first) if mark is Mark.FORCED]
    if first + len(marks) >= total:
        mode = state.setup.mode
        words = (say("luck.mode", mode=mode),) if mode else luck.words
        return Slice(marks, faults, guesses, total, None, words)
    return Slice(marks, faults, guesses, total, Progress(first + len(marks), luck), ())
