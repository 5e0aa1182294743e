"""A proof as a value, for hints, reviews, grades and puzzles to share."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Bits, Index
from .survey import Clue


class Technique(StrEnum):
    """The kind of argument, simplest first."""

    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    PATTERN = "pattern"
    MINE_COUNT = "mine-count"
    CASES = "cases"
    GUESS = "guess"  # nothing can be proven, so no proof has this one


class Proof(NamedTuple):
    """By `technique`, `clues` decide `cell`."""

    cell: Index
    is_mine: bool
    technique: Technique
    clues: tuple[Clue, ...]
    given: Bits = 0  # the mines that are taken as found
    forcing: tuple[Index, ...] = ()  # the numbers that force unflagged ones near the clues

    @property
    def cited(self) -> list[Index]:
        """Every number that the proof rests on, in row order."""
        return sorted({*(clue.at for clue in self.clues), *self.forcing})


def clues_by_cell(clues: Sequence[Clue]) -> dict[Index, list[Clue]]:
    over: dict[Index, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            over.setdefault(cell, []).append(clue)
    return over
