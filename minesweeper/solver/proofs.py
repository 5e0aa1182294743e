"""A proof as a value, for hints, reviews, lessons and puzzles to share."""

from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Bits, Index
from .survey import Known


class Technique(StrEnum):
    """The kind of argument, simplest first."""

    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    PATTERN = "pattern"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"
    CASES = "cases"
    GUESS = "guess"  # nothing can be proven, so no proof has this one


class Rule(StrEnum):
    """Why a claim holds. Each has its sentence in the catalogue, under `step.`."""

    # One number
    SATISFIED = "satisfied"
    NO_ROOM = "no-room"
    FORCED = "forced"  # several numbers without room, taken at once
    # Two numbers
    HOLDS = "holds"
    SHARES_ALL = "shares-all"
    REST_SAFE = "rest-safe"
    ALLOWS = "allows"
    FALLS_SHORT = "falls-short"
    REST_MINES = "rest-mines"
    GIVES_ALL = "gives-all"
    PAIR_SAFE = "pair-safe"  # a whole argument of two numbers, as one step of a longer one
    PAIR_MINES = "pair-mines"
    # A pattern
    LINE = "line"
    ONE_END = "one-end"
    OTHER_END = "other-end"
    ENDS_SATISFIED = "ends-satisfied"
    # A chain, or cases
    SUPPOSE = "suppose"
    SUPPOSE_TOO = "suppose-too"
    TOO_MANY = "too-many"
    TOO_FEW = "too-few"
    CLASH = "clash"
    CASE_CLOSED = "case-closed"
    REFUTED = "refuted"
    NO_LAYOUT = "no-layout"
    # The mine count
    GROUP = "group"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"
    USED_UP = "used-up"
    FILLED = "filled"
    OVERSPENT = "overspent"
    LEFT_OVER = "left-over"
    NO_COUNT = "no-count"


class Bound(NamedTuple):
    """These covered cells hold from `least` to `most` mines."""

    cells: Bits
    least: int
    most: int

    @classmethod
    def exactly(cls, cells: Bits, mines: int) -> "Bound":
        return cls(cells, mines, mines)

    @classmethod
    def settled(cls, cells: Bits, are_mines: bool) -> "Bound":
        return cls.exactly(cells, cells.bit_count() * are_mines)

    @classmethod
    def unknown(cls, cell: Index) -> "Bound":
        """The cell may be safe or a mine, which is all that a guess can claim."""
        return cls(1 << cell, 0, 1)


Supposed = tuple[tuple[Index, bool], ...]  # each cell, and whether it is taken for a mine


class Claim(NamedTuple):
    """One step of a proof. It follows from its numbers and the claims before it."""

    rule: Rule
    bound: Bound
    numbers: tuple[Index, ...]  # the one that the step is about comes first
    known: Known  # before this step, with all that follows from `supposed`
    groups: tuple[Bound, ...] = ()  # that the step reasons with
    supposed: Supposed = ()


class Proof(NamedTuple):
    """By `technique`, the last of the `claims` decides `cell`."""

    cell: Index
    is_mine: bool
    technique: Technique
    claims: tuple[Claim, ...]

    @property
    def cited(self) -> list[Index]:
        """Every number that the proof rests on, in row order."""
        return sorted({at for claim in self.claims for at in claim.numbers})
