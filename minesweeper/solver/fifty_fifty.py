"""Cells that can only ever be guessed: they lie two ways, and no number can tell the ways apart."""

from ..core.grid import Bits, Index
from .proofs import Bound
from .survey import Known, Survey


def fifty_fifty(survey: Survey, proven: Known, cell: Index) -> tuple[Bound, list[Index]] | None:
    """The cells that share a true 50/50 with this one, and the numbers that pair them off."""
    grid = survey.grid
    pairs = [clue for clue in survey.clues(proven) if (len(clue.cells), clue.need) == (2, 1)]
    side = {cell: False}
    numbers = []
    for reached in (cells := [cell]):  # grows as it is read
        for clue in pairs:
            if reached in clue.cells:
                (other,) = clue.given(reached, False).cells
                if other not in side:
                    side[other] = not side[reached]
                    cells.append(other)
                    numbers.append(clue.at)
    both = grid.bits_at(cells)
    one: Bits = grid.bits_at(filter(side.__getitem__, cells))
    if 2 * one.bit_count() != len(cells):  # the two ways differ in mines, so the total decides
        return None
    for witness in grid.indexes(grid.spread(both) & ~both & ~proven.mines):
        near = grid.spread(1 << witness)
        if 2 * (near & one).bit_count() != (near & both).bit_count():
            return None
    return Bound.exactly(both, one.bit_count()), numbers
