"""Choose a guess when no cell is safe. The safest cell is often not the one that wins most."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import Index
from ..errors import TooComplexError
from .analysis import Odds, count_layouts
from .budget import Budget
from .census import Census, chance, take_census
from .endgame import Endgame, list_layouts
from .survey import Clue, Survey

_ENDGAME_LAYOUTS = 300
_ENDGAME_STEPS = 7_000
_LOOKAHEAD_STEPS = 8_000
_INTERIOR_CANDIDATES = 4
_PROGRESS = 1.07  # the worth of a safe cell to go on with; a next guess is worth its safety


class Guess(NamedTuple):
    """The cell to try, and what speaks for it, as far as that was worked out."""

    cell: Index
    safest: Index
    wins: tuple[int, int] | None = None  # with perfect play, out of so many layouts
    progress: float | None = None  # if it is safe, the chance that it leads to a certain move


def best_guess(survey: Survey, odds: Odds) -> Guess:
    """The cell that is likeliest to lead to a win. A tie goes to a cell without a flag."""
    candidates = _candidates(survey, odds)
    best, best_worth = Guess(candidates[0], candidates[0]), 0.0
    with suppress(TooComplexError):  # the best so far will do
        outlook = _Outlook(survey, odds)
        if played_out := outlook.perfect_play():
            return best._replace(cell=played_out[0], wins=played_out[1:])
        for cell in candidates:
            safety = 1 - odds.chance(cell)
            if safety * _PROGRESS <= best_worth:
                break
            worth, progress = outlook.worth(cell, safety, to_beat=best_worth)
            if worth > best_worth:
                best, best_worth = best._replace(cell=cell, progress=progress), worth
    return best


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

    def perfect_play(self) -> tuple[Index, int, int] | None:
        """The guess that wins most, its wins and the layouts, if those are few enough to search."""
        if self._census.layouts > _ENDGAME_LAYOUTS:
            return None
        budget = Budget(_ENDGAME_STEPS)
        cells = sorted(self._grid.indexes(self._undecided), key=self._survey.is_flagged)
        try:
            layouts = list_layouts(self._grid, self._census, self._undecided, budget)
            wins, cell = Endgame(self._grid, layouts, cells, budget).best_play()
        except TooComplexError:
            return None
        return None if cell is None else (cell, wins, len(layouts))

    def worth(self, cell: Index, safety: float, to_beat: float) -> tuple[float, float]:
        """Roughly the chance to survive this guess and the next move. 0 if it cannot top `to_beat`.

        With it comes the share of the cell's safe layouts in which the next move is certain.
        """
        worth, layouts, leading_on = 0.0, 0, 0
        for outcomes, outcome in enumerate(self._outcomes(cell), 1):
            likelihood, prospects = outcome.layouts / self._census.layouts, _prospects(outcome)
            worth += likelihood * prospects
            safety -= likelihood
            layouts += outcome.layouts
            leading_on += outcome.layouts * (prospects == _PROGRESS)
            if safety < 1e-12 and outcomes > 1:  # no other number can show
                return worth, chance(leading_on, layouts)
            if safety < 1e-12 or worth + safety * _PROGRESS <= to_beat:
                break  # it cannot top `to_beat`, or can show only one number, which tells nothing
        return 0, 0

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
