"""A bound on work that needs no clock, so that every machine gives the same answer."""

from ..errors import TooComplexError
from ..messages import say


class Budget:
    """Steps left to spend. A step is about a microsecond of work, or 64 bytes kept."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooComplexError(say("error.too-complex"))


def storage_steps(bits: int) -> int:
    """The price of making and keeping integers that have this many bits between them."""
    return bits >> 9


def product_steps(bits: int, other_bits: int) -> int:
    """The price of multiplying two integers of these lengths."""
    return bits * other_bits >> 19
