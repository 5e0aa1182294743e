"""What is wrong with a position that no layout fits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import Index
from ..errors import TooComplexError
from .analysis import ODDS_STEPS
from .budget import Budget
from .regions import regions
from .survey import Clue, Known, Survey
from .sweep import is_possible


class Contradiction(NamedTuple):
    """Numbers that cannot all be met. If there are none, it is the total that does not fit."""

    numbers: list[Index]
    each_alone: bool = False  # each is larger than its count of covered neighbours


def contradiction_in(survey: Survey) -> Contradiction:
    """Each of its numbers is needed for the clash, unless the search ran out of steps."""
    grid, clues = survey.grid, []
    for at in grid.indexes(survey.revealed):
        cells, need = survey.wants(at, Known())
        if cells or need:
            clues.append(Clue(at, tuple(grid.indexes(cells)), need))
    if too_large := [clue.at for clue in clues if clue.need > len(clue.cells)]:
        return Contradiction(too_large, each_alone=True)

    budget = Budget(ODDS_STEPS)
    for region in regions(clues, budget):
        if not is_possible(region, budget):
            return Contradiction(sorted(_fewest(list(region.clues.values()))))
    return Contradiction([])


def _fewest(clues: Sequence[Clue]) -> list[Index]:
    """Drop runs of clues, long ones first, as long as the rest still cannot be met."""
    budget, run = Budget(ODDS_STEPS), len(clues)
    with suppress(TooComplexError):
        while run > 1:
            run = (run + 1) // 2
            for start in reversed(range(0, len(clues), run)):
                rest = [*clues[:start], *clues[start + run :]]
                if not all(is_possible(region, budget) for region in regions(rest, budget)):
                    clues = rest
    return [clue.at for clue in clues]
