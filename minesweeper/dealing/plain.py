"""Mines laid uniformly at random. A seed must give the same board in every release."""

from random import Random

from ..core.grid import Bits, Cell, Grid


def below(random: Random, bound: int) -> int:
    """A whole number from 0 up to `bound`, exclusive.

    `random()` is the only method whose sequence Python promises to keep from version to version.
    Its 53 bits leave a bias below one part in 10^11.
    """
    return int(random.random() * bound)


def scatter(grid: Grid, count: int, start: Cell, random: Random) -> Bits:
    """`count` mines, anywhere but on `start` and its neighbours."""
    free = list(grid.cells(grid.everything & ~grid.spread(grid.bit(*start))))
    for laid in range(count):
        drawn = laid + below(random, len(free) - laid)
        free[laid], free[drawn] = free[drawn], free[laid]
    return grid.bits(free[:count])


def pick(cells: Bits, random: Random) -> Bits:
    """One of these cells. Halving the range finds it without listing a large set."""
    skipped = below(random, cells.bit_count())
    low, high = 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (cells >> middle).bit_count() > skipped:
            low = middle
        else:
            high = middle
    return 1 << low
