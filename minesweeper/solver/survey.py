"""A position as sets of cells, and the clues that its numbers give."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.grid import ANYWHERE, Bits, Cell, Index, grid_of
from ..core.position import COVERED, FLAG, Position
from ..errors import FormatError, ImpossibleError
from ..messages import say
from .budget import meter

# The digits that have a 1 in the ones, twos, fours and eights place when written in binary.
_PLACES = ("1357", "2367", "4567", "8")
# The work that goes with a survey, in the steps of a budget.
_STEPS_PER_SURVEY = 40
_CELLS_PER_STEP = 30
_STEPS_PER_CLUE = 12


class Clue(NamedTuple):
    """The number at `at` has `need` mines yet to be found, and they are among `cells`."""

    at: Index
    cells: tuple[Index, ...]
    need: int

    def given(self, cell: Index, is_mine: bool) -> "Clue":
        """What is left of this clue once `cell` is decided."""
        if cell not in self.cells:
            return self
        others = tuple([other for other in self.cells if other != cell])
        return Clue(self.at, others, self.need - is_mine)


def clues_by_cell(clues: Sequence[Clue]) -> dict[Index, list[Clue]]:
    over: dict[Index, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            over.setdefault(cell, []).append(clue)
    return over


class Known(NamedTuple):
    """Covered cells that are decided."""

    safe: Bits = 0
    mines: Bits = 0

    def plus(self, cells: Bits, are_mines: bool) -> "Known":
        safe, mines = self
        return Known(safe, mines | cells) if are_mines else Known(safe | cells, mines)


class Survey:
    """What the player sees. Flagged cells count as covered, since a flag may be wrong."""

    def __init__(self, position: Position, promised: Cell | None = None) -> None:
        if not isinstance(position, Position):
            given = type(position).__name__
            raise FormatError(f"This needs a Position, such as game.position, not a {given}.")
        self.grid = grid = grid_of(position.width, position.height)
        self.total_mines = position.mines
        meter.add(_STEPS_PER_SURVEY + position.width * position.height // _CELLS_PER_STEP)
        kinds = (FLAG, COVERED + FLAG, *_PLACES)
        self.flags, self.covered, *self._places = grid.find_each(position.rows, kinds)
        self.revealed = grid.everything & ~self.covered
        # A covered cell that is known to be safe, though no number says so.
        self.promised = grid.bit(*promised) if promised else 0
        self._symbols = "\n".join(position.rows)
        self._around: dict[Index, tuple[Bits, int]] = {}

    def number(self, at: Index) -> int:
        return int(self._symbols[at])

    def wants(self, at: Index, known: Known) -> tuple[Bits, int]:
        """The undecided cells around a number, and the mines that it still needs among them."""
        if at not in self._around:
            self._around[at] = self.grid.spread(1 << at) & self.covered, self.number(at)
        cells, number = self._around[at]
        mines = cells & known.mines
        return cells & ~known.safe ^ mines, number - mines.bit_count()

    def is_flagged(self, cell: Index) -> bool:
        return bool(self.flags >> cell & 1)

    def undecided(self, known: Known) -> Bits:
        return self.covered & ~(known.safe | known.mines)

    def mines_left(self, known: Known) -> int:
        return self.total_mines - known.mines.bit_count()

    def matching(self, cells: Bits) -> Bits:
        """The numbers that equal their count of neighbours among these covered cells."""
        # Every cell's count is added up at once, in binary, with one set for each place.
        stride = self.grid.stride
        row_ones, row_twos = _add(cells << 1, cells, cells >> 1)
        ones, carry = _add(row_ones << stride, row_ones, row_ones >> stride)
        twos, fours = _add(row_twos << stride, row_twos, row_twos >> stride)
        twos, carry = twos ^ carry, twos & carry
        fours, eights = fours ^ carry, fours & carry
        one, two, four, eight = self._places
        return self.revealed & ~(ones ^ one | twos ^ two | fours ^ four | eights ^ eight)

    def settle(self, known: Known) -> Known:
        """Add all that follows from one number at a time."""
        safe, mines = known.safe | self.promised, known.mines
        spread = self.grid.spread
        while True:
            possible = self.covered & ~safe
            mines |= spread(self.matching(possible)) & possible
            cleared = spread(self.matching(mines)) & possible & ~mines
            if not cleared:
                return Known(safe, mines)
            safe |= cleared

    def clues(self, known: Known, among: Bits = ANYWHERE) -> list[Clue]:
        """A clue for each number `among` these that touches an undecided cell, in row order."""
        grid = self.grid
        undecided = self.undecided(known)
        active = self.revealed & grid.spread(undecided)
        for at in grid.indexes(self.revealed & ~active & ~self.matching(known.mines)):
            raise self._unmet(at)
        active &= among
        meter.add(active.bit_count() * _STEPS_PER_CLUE)
        frontier = set(grid.indexes(undecided & grid.spread(active)))
        found = grid.neighbour_counts(known.mines)
        clues = []
        for at in grid.indexes(active):
            cells = tuple([at + step for step in grid.around if at + step in frontier])
            need = ord(self._symbols[at]) - ord(found[at])
            if not 0 <= need <= len(cells):
                raise self._unmet(at)
            clues.append(Clue(at, cells, need))
        return clues

    def _unmet(self, at: Index) -> ImpossibleError:
        x, y = self.grid.cell_at(at)
        return ImpossibleError(say("error.impossible.number", number=self.number(at), x=x, y=y))


def _add(a: Bits, b: Bits, c: Bits) -> tuple[Bits, Bits]:
    """The cells that are in an odd number of three sets, and those that are in two or more."""
    odd = a ^ b
    return odd ^ c, a & b | odd & c
