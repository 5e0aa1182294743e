"""Play a board without guessing, over the whole board at once.

Knowing the mines makes the short arguments cheap. A number has all its mines exactly when no
undecided mine touches it, so each argument is a few shifts of whole sets, and counts no number.
"""

from functools import lru_cache

from ..core.grid import Bits, Grid
from ..core.position import COVERED, FLAG, Position
from ..core.settings import Logic
from ..solver.analysis import ODDS_STEPS, Odds
from ..solver.budget import Budget
from ..solver.survey import Survey

_SURVEY_ROUNDS = 60  # the cost, in rounds, of preparing the board for the exact solver


class Rehearsal:
    """A careful player's progress on a board whose mines the dealer may still move."""

    def __init__(self, grid: Grid, mines: Bits, opening: Bits) -> None:
        self.grid = grid
        self.mines = mines
        self.steps = 0  # of about a microsecond each, over all restarts
        self._round_steps = 2 + grid.width * grid.height // 600
        self.opening = opening
        self.restart()

    def restart(self) -> None:
        self.revealed = self.opening
        self.undecided = self.grid.everything & ~self.opening
        self.was_helped = False

    def advance(self, logic: Logic) -> bool:
        """Play until this much logic is stuck, and say whether the board is won."""
        while True:
            self.steps += self._round_steps
            mines = self.undecided & self.mines
            safe = self.undecided ^ mines
            if not safe or not mines:  # with every mine found, the mine count clears the rest
                return True
            decided = self._by_one_number(safe, mines)
            if not decided and logic != "basic":
                decided = self._by_two_numbers(safe, mines)
            if not decided and logic == "deep":
                decided = self._by_exact_odds()
            if not decided:
                return False
            self.decide(decided)

    def decide(self, cells: Bits) -> None:
        """Reveal the safe ones of these cells, and flag the mines."""
        self.undecided &= ~cells
        self.revealed |= cells & ~self.mines

    @property
    def position(self) -> Position:
        """What the player sees, with a flag on every mine that is found."""
        numbers = (self.revealed, self.grid.neighbour_counts(self.mines))
        rows = self.grid.draw(COVERED, numbers, (self.mines & ~self.undecided, FLAG))
        return Position(rows, self.mines.bit_count())

    def move_mine(self, source: Bits, target: Bits) -> None:
        self.steps += 4 * self._round_steps
        self.was_helped = True
        self.mines ^= source | target
        self.revealed &= ~target
        self.undecided |= source | target

    def _by_exact_odds(self) -> Bits:
        budget = Budget(ODDS_STEPS)
        try:
            safe, mines = Odds(Survey(self.position), budget).proven
        finally:
            self.steps += _SURVEY_ROUNDS * self._round_steps + ODDS_STEPS - budget.steps
        return (safe | mines) & self.undecided if safe else 0

    def _by_one_number(self, safe: Bits, mines: Bits) -> Bits:
        """Cells beside a number whose undecided neighbours are all safe, or all mines."""
        spread = self.grid.spread
        mixed = spread(safe) & spread(mines)
        return spread(self.revealed & ~mixed) & self.undecided

    def _by_two_numbers(self, safe: Bits, mines: Bits) -> Bits:
        """Cells beside just one of two numbers, if the first's are mines and the second's safe."""
        self.steps += 12 * self._round_steps
        grid = self.grid
        numbers = self.revealed & grid.spread(safe)
        safe_at = {step: _shift(safe, -step) for step in grid.around}
        mine_at = {step: _shift(mines, -step) for step in grid.around}
        decided = 0
        for apart, own_steps in _overlaps(grid.around):
            firsts, seconds = numbers, numbers
            for step in own_steps:  # seen from the second number, its own cells lie the other way
                firsts &= ~safe_at[step]
                seconds &= ~mine_at[-step]
            if firsts := firsts & _shift(seconds, -apart):
                for step in own_steps:
                    decided |= _shift(firsts, step) | _shift(firsts, apart - step)
        return decided & self.undecided


@lru_cache(maxsize=8)
def _overlaps(around: tuple[int, ...]) -> list[tuple[int, list[int]]]:
    """Each offset to a number with shared cells, and the offsets of the first's own cells."""
    aparts = sorted({out - back for out in around for back in around} - {0})
    return [(apart, [step for step in around if step - apart not in around]) for apart in aparts]


def _shift(cells: Bits, step: int) -> Bits:
    return cells << step if step > 0 else cells >> -step
