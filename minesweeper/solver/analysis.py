"""The exact chance of a mine in every cell.

Nothing is kept between moves: remembering each region's count saves under 0.1 ms a move on Expert.
"""

from functools import cached_property

from ..core.grid import Bits, Cell, Index
from ..core.position import Position
from ..errors import ImpossibleError
from ..formats import pictures
from ..messages import say
from .budget import Budget
from .census import Census, chance, take_census
from .survey import Known, Survey

ODDS_STEPS = 800_000


class Odds:
    """What an exact count tells about a board: the cells it proves, and the chances of the rest."""

    def __init__(self, survey: Survey, budget: Budget | None = None) -> None:
        grid = survey.grid
        settled = survey.settle(Known())
        census = count_layouts(survey, settled, budget or Budget(ODDS_STEPS))
        self._chances: dict[Index, float] = {}  # for the cells of the frontier
        safe, mines = settled
        for cells, mined in census.frontier_mined():
            if not mined:
                safe |= grid.bits_at(cells)
            elif mined == census.layouts:
                mines |= grid.bits_at(cells)
            group_chance = chance(mined, census.layouts)
            for cell in cells:
                self._chances[cell] = group_chance
        self.interior = survey.undecided(settled) & ~grid.spread(survey.revealed)
        self.interior_chance = chance(census.interior_mined(), census.layouts)
        if self.interior_chance == 0:
            safe |= self.interior
        elif self.interior_chance == 1:
            mines |= self.interior
        self.proven = Known(safe, mines)

    def chance(self, cell: Index) -> float:
        if self.interior >> cell & 1:
            return self.interior_chance
        if cell in self._chances:
            return self._chances[cell]
        return float(self.proven.mines >> cell & 1)


class Analysis:
    """The odds of a position. Flagged cells count as covered."""

    def __init__(self, position: Position) -> None:
        survey = Survey(position)
        self._rows = position.rows
        self._grid = survey.grid
        self._odds = Odds(survey)

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The covered cells that no layout has a mine in."""
        return frozenset(self._grid.cells(self._odds.proven.safe))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        """The covered cells that every layout has a mine in."""
        return frozenset(self._grid.cells(self._odds.proven.mines))

    def probability(self, x: int, y: int) -> float:
        """The chance that this cell is a mine. It is 0 or 1 only when that is proven."""
        return self._odds.chance(self._grid.index_of(x, y))

    def __repr__(self) -> str:
        return f"<Analysis: {len(self.safe)} proven safe, {len(self.mines)} proven mines>"

    def _repr_svg_(self) -> str:
        return pictures.svg(self._rows, "The chance of a mine, in percent", odds=self.probability)


def analyse(position: Position) -> Analysis:
    """Exact odds, with every layout that fits the position equally likely. Flags are ignored.

    Raises ImpossibleError if no layout fits, and TooComplexError rather than give an estimate.
    """
    return Analysis(position)


def risk(survey: Survey, cells: Bits) -> float:
    """The chance that at least one of these cells is a mine. It is 0 or 1 only when proven."""
    chosen = cells & survey.covered
    layouts = count_layouts(survey, survey.settle(Known()), Budget(ODDS_STEPS)).layouts
    try:
        clear = count_layouts(survey, survey.settle(Known(safe=chosen)), Budget(ODDS_STEPS)).layouts
    except ImpossibleError:
        clear = 0
    return chance(layouts - clear, layouts)


def count_layouts(survey: Survey, known: Known, budget: Budget) -> Census:
    """The census of the cells that `known` leaves undecided."""
    cells = survey.undecided(known).bit_count()
    census = take_census(survey.clues(known), cells, survey.mines_left(known), budget)
    if census is None:
        raise ImpossibleError(say("error.impossible.count", mines=survey.total_mines))
    return census
