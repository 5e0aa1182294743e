"""Boards that one-number and two-number arguments clear from the first reveal.

The dealer plays each board as a careful player would. Where that player is stuck, it moves a mine.
A move changes numbers that earlier steps relied on, so only a play with no move proves a board.
"""

from random import Random

from ..core.grid import Bits, Cell, Grid
from ..errors import DealingError
from ..messages import say
from .plain import below, scatter
from .rehearsal import Rehearsal

_STEPS = 220_000
_STEPS_PER_CELL = 200  # for one scatter; on a small board the repairs can go round in circles


def scatter_without_guesses(grid: Grid, count: int, start: Cell, random: Random) -> Bits:
    """`count` mines, none on or beside `start`, that can be found without a guess."""
    opening = grid.spread(grid.bit(*start))
    patience = _STEPS_PER_CELL * grid.width * grid.height
    for steps_left in range(_STEPS, 0, -patience):
        play = Rehearsal(grid, scatter(grid, count, start, random), opening)
        if _repair(play, random, min(patience, steps_left)):
            return play.mines
    raise DealingError(say("error.no-board", width=grid.width, height=grid.height, mines=count))


def _repair(play: Rehearsal, random: Random, steps: int) -> bool:
    """Move mines until a whole play needs no help, and say whether that came about in time."""
    while play.steps < steps:
        if not play.advance():
            play.move_mine(_obstacle(play, random), _new_home(play, random))
        elif play.was_helped:
            play.restart()
        else:
            return True
    return False


def _obstacle(play: Rehearsal, random: Random) -> Bits:
    """A mine that the player cannot place, or else one that walls off what is left."""
    visible = play.mines & play.grid.spread(play.revealed)
    walls = visible & play.grid.spread(play.undecided)
    return _pick(visible & play.undecided or walls or play.mines, random)


def _new_home(play: Rehearsal, random: Random) -> Bits:
    """A safe cell to move a mine to.

    Unseen ground spoils no earlier step, but to use it every time would heap the mines up at the
    far end. Once it holds its share, a mine stays on the frontier, or now and then goes anywhere.
    """
    everything = play.grid.everything
    free = everything & ~play.mines & ~play.opening
    unseen = everything & ~play.grid.spread(play.revealed)
    share = play.mines.bit_count() * unseen.bit_count() // everything.bit_count()
    if (play.mines & unseen).bit_count() < share:
        return _pick(free & unseen, random)
    frontier = free & play.undecided & ~unseen
    return _pick(frontier if frontier and below(random, 4) else free, random)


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
