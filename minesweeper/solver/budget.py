"""A bound on work that needs no clock, so that every machine gives the same answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from ..errors import MinesweeperError, TooComplexError
from ..messages import say

# Background work stops at the first chance after a slice, and is broken off at the most.
SLICE_STEPS = 2_000
_MOST_SLICE_STEPS = 5_500


class SliceOverrunError(MinesweeperError):
    """The work would hold up a move, so it has to be done elsewhere."""


class _Meter:
    """The steps of all budgets together."""

    spent = 0
    limit = inf

    def add(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise SliceOverrunError("This is more work than fits in a slice.")


meter = _Meter()


@contextmanager
def one_slice() -> Iterator[None]:
    meter.limit = meter.spent + _MOST_SLICE_STEPS
    try:
        yield
    finally:
        meter.limit = inf


@contextmanager
def unbroken() -> Iterator[None]:
    """For work that is always short, and must not be broken off."""
    limit, meter.limit = meter.limit, inf
    try:
        yield
    finally:
        meter.limit = limit


class Budget:
    """Steps left to spend. A step is about a microsecond of work, or 64 bytes kept."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        meter.add(steps)
        self.steps -= steps
        if self.steps < 0:
            raise TooComplexError(say("error.too-complex"))


def storage_steps(bits: int) -> int:
    """The price of making and keeping integers that have this many bits between them."""
    return bits >> 9


def product_steps(bits: int, other_bits: int) -> int:
    """The price of multiplying two integers of these lengths."""
    return bits * other_bits >> 19
