"""Choose a guess when no cell is safe. The safest cell is often not the one that wins most."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import Index
from ..errors import TooComplexError
from .analysis import Odds, count_layouts
from .budget import Budget
from .census import Census, take_census
from .endgame import Endgame, list_layouts
from .survey import Clue, Survey

_ENDGAME_LAYOUTS = 300
_ENDGAME_STEPS = 7_000
_LOOKAHEAD_STEPS = 8_000
_INTERIOR_CANDIDATES = 4
_PROGRESS = 1.07  # the worth of a safe cell to go on with; a next guess is worth its safety


class Guess(NamedTuple):
    cell: Index
    chance: float
    least_chance: float  # of any cell


def best_guess(survey: Survey, odds: Odds) -> Guess:
    """The cell to try. Of cells that are equally good, one without a flag."""
    candidates = _candidates(survey, odds)
    best, best_worth = candidates[0], 0.0
    least_chance = odds.chance(best)
    with suppress(TooComplexError):  # the best so far will do
        outlook = _Outlook(survey, odds)
        if (cell := outlook.perfect_play()) is not None:
            return Guess(cell, odds.chance(cell), least_chance)
        for cell in candidates:
            safety = 1 - odds.chance(cell)
            if safety * _PROGRESS <= best_worth:
                break
            if (worth := outlook.worth(cell, safety, to_beat=best_worth)) > best_worth:
                best, best_worth = cell, worth
    return Guess(best, odds.chance(best), least_chance)


def _candidates(survey: Survey, odds: Odds) -> list[Index]:
    """The undecided frontier and the most promising cells of the interior, safest first."""
    grid = survey.grid
    undecided = survey.undecided(odds.proven)
    neighbours = grid.neighbour_counts(undecided)  # the fewer, the likelier a cell is blank
    interior = sorted(grid.indexes(undecided & odds.interior), key=neighbours.__getitem__)
    cells = [*grid.indexes(undecided & ~odds.interior), *interior[:_INTERIOR_CANDIDATES]]
    return sorted(
        cells, key=lambda cell: (odds.chance(cell), survey.is_flagged(cell), neighbours[cell])
    )


class _Outlook:
    """Two ways to look past the next guess."""

    def __init__(self, survey: Survey, odds: Odds) -> None:
        self._survey = survey
        self._grid = survey.grid
        self._undecided = survey.undecided(odds.proven)
        self._budget = Budget(_LOOKAHEAD_STEPS)
        self._census = count_layouts(survey, odds.proven, self._budget)

    def perfect_play(self) -> Index | None:
        """The guess that wins most, if the layouts are few enough to search to the end."""
        if self._census.layouts > _ENDGAME_LAYOUTS:
            return None
        budget = Budget(_ENDGAME_STEPS)
        cells = sorted(self._grid.indexes(self._undecided), key=self._survey.is_flagged)
        try:
            layouts = list_layouts(self._grid, self._census, self._undecided, budget)
            return Endgame(self._grid, layouts, cells, budget).best_cell()
        except TooComplexError:
            return None

    def worth(self, cell: Index, safety: float, to_beat: float) -> float:
        """About the chance to survive this guess and the next move, or 0 if not `to_beat`."""
        worth = 0.0
        for outcomes, outcome in enumerate(self._outcomes(cell), 1):
            likelihood = outcome.layouts / self._census.layouts
            worth += likelihood * _prospects(outcome)
            safety -= likelihood
            if safety < 1e-12:  # no other number can show
                return worth if outcomes > 1 else 0  # a number that is known already tells nothing
            if worth + safety * _PROGRESS <= to_beat:
                break
        return 0

    def _outcomes(self, cell: Index) -> Iterator[Census]:
        """The census after each number that the cell might show. Only regions near it change."""
        others = self._undecided & ~(1 << cell)
        around = tuple(self._grid.indexes(self._grid.spread(1 << cell) & others))
        touched = {cell, *around}
        clues: list[Clue] = []
        untouched = []
        for counted in self._census.tallies:
            if all(touched.isdisjoint(group.cells) for group in counted.region.groups):
                untouched.append(counted)
            else:
                clues += [clue.given(cell, False) for clue in counted.region.clues.values()]
        cells, mines = others.bit_count(), self._census.mines
        for need in range(len(around) + 1):
            shown = [*clues, Clue(cell, around, need)]
            if outcome := take_census(shown, cells, mines, self._budget, untouched):
                yield outcome


def _prospects(census: Census) -> float:
    """The worth of the safest move that is left, or of having won."""
    mined = [ways for _, ways in census.frontier_mined()]
    if census.interior:
        mined.append(census.interior_mined())
    least = min((ways for ways in mined if ways < census.layouts), default=0)
    return 1 - least / census.layouts if least else _PROGRESS
