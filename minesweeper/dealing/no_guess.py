"""Boards that can be cleared from the first reveal without a guess.

The dealer plays each board as a careful player would. Where that player is stuck, it moves a mine.
That changes numbers that earlier steps relied on, so a board is accepted only after a whole play
in which no mine was moved.
"""

from contextlib import suppress
from random import Random

from ..core.grid import Bits, Cell, Grid
from ..core.settings import LOGICS, Logic
from ..errors import DealingError, TooComplexError
from ..messages import say
from .plain import below, pick, scatter
from .rehearsal import Rehearsal

_STEPS = 220_000
_GRADED_STEPS = 800_000
_STEPS_PER_CELL = 200  # for one scatter; on a small board the repairs can go round in circles


def scatter_without_guesses(grid: Grid, count: int, start: Cell, random: Random) -> Bits:
    """`count` mines, none on or beside `start`, that can be found without a guess."""
    opening = grid.spread(grid.bit(*start))
    patience = _STEPS_PER_CELL * grid.width * grid.height
    for steps_left in range(_STEPS, 0, -patience):
        play = Rehearsal(grid, scatter(grid, count, start, random), opening)
        if _repair(play, "patterns", random, min(patience, steps_left)):
            return play.mines
    raise DealingError(say("error.no-board", width=grid.width, height=grid.height, mines=count))


def scatter_for_grade(grid: Grid, count: int, start: Cell, random: Random, logic: Logic) -> Bits:
    """Mines laid so that `logic` clears the board, and no easier logic does."""
    opening = grid.spread(grid.bit(*start))
    patience = _STEPS_PER_CELL * grid.width * grid.height
    steps_left = _GRADED_STEPS
    while steps_left > 0:
        play = Rehearsal(grid, scatter(grid, count, start, random), opening)
        with suppress(TooComplexError):
            if _repair(play, logic, random, min(patience, steps_left)) and _forces(play, logic):
                return play.mines
        steps_left -= play.steps + grid.width * grid.height
    size = {"width": grid.width, "height": grid.height, "mines": count}
    raise DealingError(say("error.no-graded-board", logic=logic, **size))


def _forces(play: Rehearsal, logic: Logic) -> bool:
    """Whether the next easier logic gets stuck on this board."""
    play.restart()
    return logic == LOGICS[0] or not play.advance(LOGICS[LOGICS.index(logic) - 1])


def _repair(play: Rehearsal, logic: Logic, random: Random, steps: int) -> bool:
    """Move mines until a whole play needs no help, and say whether that came about in time."""
    while play.steps < steps:
        if not play.advance(logic):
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
    return pick(visible & play.undecided or walls or play.mines, random)


def _new_home(play: Rehearsal, random: Random) -> Bits:
    """A safe cell to move a mine to.

    A cell that no number touches spoils no earlier step, but always choosing one would pile the
    mines up at the far end. So once those cells hold their share, the mine stays on the frontier,
    or now and then goes anywhere.
    """
    everything = play.grid.everything
    free = everything & ~play.mines & ~play.opening
    unseen = everything & ~play.grid.spread(play.revealed)
    share = play.mines.bit_count() * unseen.bit_count() // everything.bit_count()
    if (play.mines & unseen).bit_count() < share:
        return pick(free & unseen, random)
    frontier = free & play.undecided & ~unseen
    return pick(frontier if frontier and below(random, 4) else free, random)
