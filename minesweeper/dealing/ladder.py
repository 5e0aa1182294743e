"""How hard a puzzle is, from its proof, and the rungs that this scale is cut into."""

from itertools import pairwise
from typing import NamedTuple, Self

from ..solver.proofs import Proof, Technique
from ..solver.survey import Survey

_TECHNIQUE_COSTS = {
    Technique.ONE_NUMBER: 0,
    Technique.TWO_NUMBERS: 8,
    Technique.PATTERN: 8,
    Technique.CHAIN: 22,
    Technique.MINE_COUNT: 22,
    Technique.CASES: 22,
}
_STEP_COST = 4
_SUBTRACTION_COST = 3

_MOST_IN_PRACTICE = 67  # a costlier proof is for the ladder's top

_ONE, _TWO, _PATTERN = Technique.ONE_NUMBER, Technique.TWO_NUMBERS, Technique.PATTERN
_CHAIN, _COUNT = Technique.CHAIN, Technique.MINE_COUNT


class Demand(NamedTuple):
    """What a puzzle's simplest proof has to be, and the mines that make such proofs likely."""

    techniques: tuple[Technique, ...]
    costs: range
    mines: int

    @classmethod
    def of_any_cost(cls, technique: Technique) -> Self:
        mines = 13 if technique in (_CHAIN, _COUNT) else 10
        return cls((technique,), range(_MOST_IN_PRACTICE + 1), mines)


def cost_of(survey: Survey, proof: Proof) -> int:
    """That of following the proof, and of what only distracts from it: numbers, and flags."""
    grid = survey.grid
    in_play = survey.revealed & grid.spread(survey.covered & ~survey.flags)
    distracting = (in_play & ~grid.bits_at(proof.cited)).bit_count() + survey.flags.bit_count() // 2
    return cost_to_follow(survey, proof) + distracting


def cost_to_follow(survey: Survey, proof: Proof) -> int:
    grid = survey.grid
    subtracted = grid.spread(grid.bits_at(proof.cited)) & proof.claims[0].known.mines
    return (
        _TECHNIQUE_COSTS[proof.technique]
        + _STEP_COST * len(proof.claims)
        + _SUBTRACTION_COST * subtracted.bit_count()
    )


def _bands(*techniques: Technique, mines: int, bounds: tuple[int, ...]) -> list[Demand]:
    return [Demand(techniques, range(*band), mines) for band in pairwise(bounds)]


# The five of each day are dealt from these, so a change here would change those puzzles.
_DEMANDS = [
    *_bands(_ONE, mines=10, bounds=(4, 11, 13, 16, 22)),
    *_bands(_TWO, mines=10, bounds=(22, 25, 27, 29)),
    *_bands(_PATTERN, mines=10, bounds=(29, 33)),
    *_bands(_TWO, _PATTERN, mines=12, bounds=(33, 35, 38, 42)),
    *_bands(_CHAIN, _COUNT, mines=13, bounds=(42, 48, 50, 52, 54, 56, 58, 61, 65, 85)),
]
RUNGS = dict(enumerate(_DEMANDS, start=1))
TOP_RUNG = len(RUNGS)
