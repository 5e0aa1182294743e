"""Play a board by short arguments alone, over the whole board at once.

Knowing the mines makes that cheap. A number has all its mines exactly when no undecided mine
touches it, so each argument becomes a few shifts of whole sets, and no number is ever counted.
"""

from functools import lru_cache

from ..core.grid import Bits, Grid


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

    def advance(self) -> bool:
        """Play until stuck, and say whether the board is won."""
        while True:
            self.steps += self._round_steps
            mines = self.undecided & self.mines
            safe = self.undecided ^ mines
            if not safe or not mines:  # with every mine found, the mine count clears the rest
                return True
            decided = self._by_one_number(safe, mines) or self._by_two_numbers(safe, mines)
            if not decided:
                return False
            self.undecided ^= decided
            self.revealed |= decided & safe

    def move_mine(self, source: Bits, target: Bits) -> None:
        self.steps += 4 * self._round_steps
        self.was_helped = True
        self.mines ^= source | target
        self.revealed &= ~target
        self.undecided |= source | target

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
    """Each step to a second number that shares cells, and the steps to the cells not shared."""
    aparts = sorted({out - back for out in around for back in around} - {0})
    return [(apart, [step for step in around if step - apart not in around]) for apart in aparts]


def _shift(cells: Bits, step: int) -> Bits:
    return cells << step if step > 0 else cells >> -step
