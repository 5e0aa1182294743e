"""The short arguments: one number, two overlapping numbers, and the patterns that have names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.grid import ANYWHERE, Bits, Grid, Index
from .proofs import Technique
from .survey import Clue, Known, Survey, clues_by_cell

# What each number of a straight line needs, and which of the cells that face the line are mines.
_PATTERNS = {(1, 2, 1): (0, 2), (1, 2, 2, 1): (1, 2)}
_MOST_ROUNDS = 8


class Finding(NamedTuple):
    """By `technique`, `clues` decide `cell`. It is not yet set out in steps."""

    cell: Index
    is_mine: bool
    technique: Technique
    clues: tuple[Clue, ...]

    @property
    def numbers(self) -> tuple[Index, ...]:
        return tuple(clue.at for clue in self.clues)


def by_one_number(clues: Sequence[Clue]) -> Iterator[Finding]:
    """A number has all its mines, or has only just room for them."""
    for clue in clues:
        if clue.need in (0, len(clue.cells)):
            for cell in clue.cells:
                yield Finding(cell, clue.need > 0, Technique.ONE_NUMBER, (clue,))


def by_two_numbers(clues: Sequence[Clue]) -> Iterator[Finding]:
    """A number needs every cell of its own, and all that a second allows in those they share."""
    over = clues_by_cell(clues)
    for first in clues:
        for second in dict.fromkeys(other for cell in first.cells for other in over[cell]):
            if first.need < second.need or first is second:
                continue
            own = [cell for cell in first.cells if cell not in second.cells]
            if first.need - second.need == len(own):
                cleared = [cell for cell in second.cells if cell not in first.cells]
                for cell in cleared + own:
                    yield Finding(cell, cell in own, Technique.TWO_NUMBERS, (first, second))


def by_pattern(clues: Sequence[Clue], grid: Grid) -> Iterator[Finding]:
    """1-2-1 or 1-2-2-1 in a line, where the 2s have undecided cells on one side only."""
    clue_at = {clue.at: clue for clue in clues}
    for first in clues:
        for along, across in ((1, grid.stride), (grid.stride, 1)):
            if first.need != 1 or first.at + along not in clue_at:
                continue
            for needs, mined in _PATTERNS.items():
                places = range(first.at, first.at + along * len(needs), along)
                line = tuple(clue_at[at] for at in places if at in clue_at)
                if tuple(clue.need for clue in line) == needs:
                    yield from _facing(line, mined, across)
                    yield from _facing(line, mined, -across)


def _facing(line: tuple[Clue, ...], mined: tuple[int, ...], side: int) -> Iterator[Finding]:
    wall = tuple(clue.at + side for clue in line)
    if all(clue.cells == wall[place : place + 3] for place, clue in enumerate(line[1:-1])):
        mines = [wall[place] for place in mined]
        for cell in dict.fromkeys(wall + line[0].cells + line[-1].cells):
            yield Finding(cell, cell in mines, Technique.PATTERN, line)


def deduce(survey: Survey) -> Known:
    """What a few rounds of the short arguments prove, for when exact odds are out of reach."""
    known = survey.settle(Known())
    for _ in range(_MOST_ROUNDS):
        known, before = with_pairs(survey, known), known
        if known == before:
            break
    return known


def with_pairs(survey: Survey, known: Known, among: Bits = ANYWHERE) -> Known:
    """Add what pairs of the numbers `among` these cells prove, and what follows from that."""
    found = list(by_two_numbers(survey.clues(known, among)))
    mines = survey.grid.bits_at(each.cell for each in found if each.is_mine)
    safe = survey.grid.bits_at(each.cell for each in found if not each.is_mine)
    # A cell that is proven both ways stays a mine, and the next clues find the contradiction.
    return survey.settle(Known(known.safe | safe & ~mines, known.mines | mines)) if found else known
