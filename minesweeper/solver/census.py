"""Count whole layouts: join the regions and the interior under the total number of mines."""

from collections.abc import Iterator, Sequence
from math import comb, nextafter
from operator import mul

from ..core.grid import Index
from .budget import Budget, product_steps, storage_steps
from .regions import regions
from .survey import Clue
from .sweep import Tally, tally


class Census:
    """The layouts of `mines` mines over the tallied regions and `interior` cells under no clue."""

    def __init__(self, tallies: list[Tally], interior: int, mines: int, budget: Budget) -> None:
        self.tallies = tallies
        self.interior = interior
        self.mines = mines
        self._budget = budget
        # Lists are indexed by mines used beyond the fewest. Entry k is for the first k regions.
        self._joined = [[1]]
        for counted in tallies:
            self._joined.append(_convolve(self._joined[-1], counted.ways, budget))
        self._spare = mines - sum(counted.fewest for counted in tallies)
        self._interior_ways = _interior_ways(interior, self._spare, len(self._joined[-1]))
        self.layouts = _dot(self._joined[-1], self._interior_ways)

    def interior_mined(self) -> int:
        """The layouts that have a mine in any one given cell of the interior."""
        by_mines_used = enumerate(map(mul, self._joined[-1], self._interior_ways))
        mines = sum(ways * (self._spare - used) for used, ways in by_mines_used)
        return mines // self.interior if self.interior else 0

    def frontier_mined(self) -> Iterator[tuple[list[Index], int]]:
        """Each group's cells, with the layouts that have a mine in any one given cell of them."""
        later = self._interior_ways  # the ways to finish, by mines used in the earlier regions
        for counted, earlier in zip(self.tallies[::-1], self._joined[-2::-1], strict=True):
            groups, ways = counted.region.groups, counted.ways
            price = _price(max(earlier) + max(ways), max(later))
            self._budget.spend((2 * len(earlier) + len(groups)) * len(ways) * price // 4)
            weights = [_dot(earlier, later[used:]) for used in range(len(ways))]
            for group, mined in zip(groups, counted.mined, strict=True):
                yield group.cells, sum(map(mul, mined, weights))
            later = [_dot(ways, later[used : used + len(ways)]) for used in range(len(earlier))]


def take_census(
    clues: Sequence[Clue], cells: int, mines: int, budget: Budget, counted: Sequence[Tally] = ()
) -> Census | None:
    """Count the layouts of `mines` in `cells` undecided cells, or None if no layout fits.

    Regions that are `counted` already are added as they are; they share no cell with `clues`.
    """
    tallies = list(counted)
    for region in regions(clues, budget):
        if (found := tally(region, budget)) is None:
            return None
        tallies.append(found)
    # A region with a fixed number of mines keeps the lists short for as long as it comes first.
    tallies.sort(key=lambda found: len(found.ways))
    frontier = sum(len(group.cells) for found in tallies for group in found.region.groups)
    census = Census(tallies, cells - frontier, mines, budget)
    return census if census.layouts else None


def chance(ways: int, layouts: int) -> float:
    """The fraction as a float, which is 0 or 1 only if the fraction is."""
    rounded = ways / layouts
    if rounded in (0, 1) and 0 < ways < layouts:
        return nextafter(rounded, 0.5)
    return rounded


def _interior_ways(cells: int, spare: int, length: int) -> list[int]:
    """The ways to lay the mines left for the interior, if the regions use 0, 1, ... of `spare`."""
    found = []
    ways = 0
    for mines in range(spare, spare - length, -1):
        if mines < 0:
            ways = 0
        else:  # each binomial is a small ratio away from the one before
            ways = ways * (mines + 1) // (cells - mines) if ways else comb(cells, mines)
        found.append(ways)
    return found


def _convolve(first: list[int], second: list[int], budget: Budget) -> list[int]:
    budget.spend(2 + len(first) * len(second) * _price(max(first), max(second)) // 4)
    joined = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for used, ways in enumerate(first, shift):
            joined[used] += ways * factor
    budget.spend(storage_steps(sum(map(int.bit_length, joined))))
    return joined


def _dot(first: list[int], second: list[int]) -> int:
    total: int = sum(map(mul, first, second))
    return total


def _price(first: int, second: int) -> int:
    """The steps that four products of such numbers take."""
    return 1 + product_steps(first.bit_length(), second.bit_length())
