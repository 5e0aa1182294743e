"""Boards that one-number and two-number arguments clear from the first reveal.

The dealer plays each board as a careful player would. Where that player is stuck, it moves a mine.
A move changes numbers that earlier steps relied on, so only a play with no move proves a board.
"""

from random import Random

from ..errors import DealingError
from ..grid import Bits, Cell, Grid
from .plain import below, scatter
from .rehearsal import Rehearsal

_STEPS = 300_000
_FRESH_TRIES = 3


def scatter_without_guesses(grid: Grid, count: int, start: Cell, random: Random) -> Bits:
    """`count` mines, none on or beside `start`, that can be found without a guess."""
    opening = grid.spread(grid.bit(*start))
    steps = 0
    mines = scatter(grid, count, start, random)
    while True:
        play = Rehearsal(grid, mines, opening)
        while not play.advance() and steps + play.steps < _STEPS:
            play.move_mine(*_repair(play, opening, random))
        steps += play.steps
        if steps >= _STEPS:
            raise DealingError(
                f"No board of {grid.width} × {grid.height} with {count} mines was found "
                "that needs no guess. Fewer mines make one easier to find."
            )
        if play.mines == mines:
            return mines
        mines = play.mines


def _repair(play: Rehearsal, opening: Bits, random: Random) -> tuple[Bits, Bits]:
    """A mine that is in the player's way, and a safe cell to move it to."""
    grid = play.grid
    seen = grid.spread(play.revealed)
    walls = play.mines & seen & grid.spread(play.undecided)
    source = _pick(play.mines & play.undecided & seen or walls, random)
    safe = grid.everything & ~play.mines & ~opening
    return source, _pick(safe & ~seen or safe, random)


def _pick(cells: Bits, random: Random) -> Bits:
    """One of these cells. Halving the range finds it without listing a large set."""
    skipped = below(random, cells.bit_count())
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (cells >> middle).bit_count() > skipped:
            low = middle
        else:
            high = middle
    return 1 << low
