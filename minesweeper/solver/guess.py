"""Choose a guess when no cell is safe. The safest cell is often not the one that wins most."""

from contextlib import suppress

from ..errors import TooComplexError
from ..grid import Bits, Index
from .analysis import Odds, count_layouts
from .board import Board, Clue
from .budget import Budget
from .census import Census, take_census
from .endgame import Endgame, list_layouts

_ENDGAME_LAYOUTS = 300
_ENDGAME_STEPS = 8_000
_LOOKAHEAD_STEPS = 12_000
_INTERIOR_CANDIDATES = 4
_PROGRESS_BONUS = 0.1  # the worth of a guess that leads to a safe cell, beyond surviving a move


def best_guess(board: Board, odds: Odds) -> Index:
    """The cell to try. Of cells that are equally good, one without a flag."""
    candidates = _candidates(board, odds)
    budget = Budget(_LOOKAHEAD_STEPS)
    best, best_worth = candidates[0], 0.0
    with suppress(TooComplexError):  # the best so far will do
        census = count_layouts(board, odds.proven, budget)
        forced = _by_endgame(board, odds, census)
        if forced is None:
            forced = _coin_toss(board, odds, census)
        if forced is not None:
            return forced
        for cell in candidates:
            worth = _worth(board, odds, census, cell, best_worth, budget)
            if worth > best_worth:
                best, best_worth = cell, worth
    return best


def _candidates(board: Board, odds: Odds) -> list[Index]:
    """The undecided frontier and the most promising cells of the interior, safest first."""
    grid = board.grid
    undecided = board.undecided(odds.proven)
    frontier = undecided & ~odds.interior

    def neighbours(cell: Index, counts: str = grid.neighbour_counts(undecided)) -> str:
        return counts[cell]

    # A cell with few undecided neighbours is the likeliest to open an area.
    interior = sorted(grid.indexes(odds.interior & undecided), key=neighbours)
    cells = [*grid.indexes(frontier), *interior[:_INTERIOR_CANDIDATES]]
    return sorted(
        cells, key=lambda cell: (odds.chance(cell), board.flags >> cell & 1, neighbours(cell))
    )


def _by_endgame(board: Board, odds: Odds, census: Census) -> Index | None:
    if census.layouts > _ENDGAME_LAYOUTS:
        return None
    budget = Budget(_ENDGAME_STEPS)
    undecided = board.undecided(odds.proven)
    cells = sorted(board.grid.indexes(undecided), key=lambda cell: board.flags >> cell & 1)
    try:
        layouts = list_layouts(board.grid, census, undecided, budget)
        return Endgame(board.grid, layouts, cells, budget).best_cell()
    except TooComplexError:
        return None


def _coin_toss(board: Board, odds: Odds, census: Census) -> Index | None:
    """One of two cells that share a mine and that no number can ever tell apart.

    That risk has to be taken some time, and taking it now shows a number that may spare another.
    """
    undecided = board.undecided(odds.proven)
    for counted in census.tallies:
        for clue in counted.region.clues.values():
            if len(clue.cells) == 2 and clue.need == 1:
                first, second = (board.grid.spread(1 << cell) for cell in clue.cells)
                onlookers: Bits = (first ^ second) & (undecided | board.revealed)
                if not onlookers:
                    return min(clue.cells, key=lambda cell: board.flags >> cell & 1)
    return None


def _worth(
    board: Board, odds: Odds, census: Census, cell: Index, to_beat: float, budget: Budget
) -> float:
    """The chance to survive this guess and the move after it, or 0 if that is below `to_beat`."""
    unexplored = 1 - odds.chance(cell)
    if unexplored * (1 + _PROGRESS_BONUS) <= to_beat:
        return 0
    undecided = board.undecided(odds.proven)
    around = tuple(board.grid.indexes(board.grid.spread(1 << cell) & undecided & ~(1 << cell)))
    touched = {cell, *around}
    clues: list[Clue] = []
    untouched = []
    for counted in census.tallies:
        if all(touched.isdisjoint(group.cells) for group in counted.region.groups):
            untouched.append(counted)
        else:
            clues += [clue.given(cell, False) for clue in counted.region.clues.values()]

    worth = 0.0
    for number in range(len(around) + 1):
        shown = [*clues, Clue(cell, around, number)]
        outcome = take_census(shown, undecided.bit_count() - 1, census.mines, budget, untouched)
        if outcome is None:
            continue
        likelihood = outcome.layouts / census.layouts
        unexplored -= likelihood
        if not worth and unexplored < 1e-12:  # its number is known already, so it tells nothing
            return 0
        worth += likelihood * _prospects(outcome)
        if unexplored < 1e-12:
            break
        if worth + unexplored * (1 + _PROGRESS_BONUS) <= to_beat:
            return 0
    return worth


def _prospects(census: Census) -> float:
    """The chance to survive the safest move, with the bonus if that is certain."""
    mined = [ways for _, ways in census.frontier_mined()]
    if census.interior:
        mined.append(census.interior_mined())
    least = min(mined, default=0)
    return 1 - least / census.layouts if least else 1 + _PROGRESS_BONUS
