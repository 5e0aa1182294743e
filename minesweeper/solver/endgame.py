"""Perfect play when few layouts remain: try every order of guesses against all of them."""

from collections.abc import Sequence
from itertools import combinations

from ..core.grid import Bits, Grid, Index
from .budget import Budget
from .census import Census

# A set of layouts: bit `i` stands for the i-th of those that were listed.
Layouts = int
# For one cell, the layouts in which it is safe, and those split by the number that it would show.
Reveal = tuple[Index, Layouts, list[Layouts]]


def list_layouts(grid: Grid, census: Census, undecided: Bits, budget: Budget) -> list[Bits]:
    """The mines of every layout that the census counted."""
    partial = [0]
    laid = 0
    for counted in census.tallies:
        for clue in counted.region.clues.values():
            cells = grid.bits_at(clue.cells)
            fresh = [1 << cell for cell in clue.cells if not laid >> cell & 1]
            budget.spend(len(partial) * (1 + len(fresh)))
            partial = _extended(partial, cells, clue.need, fresh)
            laid |= cells
    interior = [1 << cell for cell in grid.indexes(undecided & ~laid)]
    return _extended(partial, undecided, census.mines, interior)


def _extended(partial: list[Bits], cells: Bits, need: int, fresh: list[Bits]) -> list[Bits]:
    """Every way to add `fresh` cells to a partial layout so that `cells` hold `need` mines."""
    return [
        mines | sum(added)
        for mines in partial
        if (missing := need - (mines & cells).bit_count()) >= 0
        for added in combinations(fresh, missing)
    ]


class Endgame:
    """A search over `layouts`. Each level rules some out, so their count bounds its depth."""

    def __init__(
        self, grid: Grid, layouts: Sequence[Bits], cells: Sequence[Index], budget: Budget
    ) -> None:
        budget.spend(len(layouts) * len(cells) // 4)
        self._all: Layouts = (1 << len(layouts)) - 1
        self._reveals = [_reveal(grid, cell, layouts) for cell in cells]
        self._budget = budget
        self._wins: dict[Layouts, int] = {}

    def best_play(self) -> tuple[int, Index | None]:
        """The most layouts that can be won, and the guess to make: None if none tells anything."""
        return self._best(self._all, self._reveals)

    def _best(self, layouts: Layouts, reveals: list[Reveal]) -> tuple[int, Index | None]:
        """How many of these layouts perfect play wins against, and the cell to reveal."""
        self._budget.spend(2 + len(reveals) // 2)
        telling = []
        for cell, safe, outcomes in reveals:
            if survived := safe & layouts:
                parts = [part for outcome in outcomes if (part := outcome & layouts)]
                if len(parts) > 1:
                    telling.append((cell, survived, parts))
        telling.sort(key=lambda reveal: -reveal[1].bit_count())

        most, choice = 1, telling[0][0] if telling else None
        for cell, survived, parts in telling:
            wins = survived.bit_count()  # at best; each part then takes off what it loses
            for part in parts:
                if wins <= most:
                    break
                wins -= part.bit_count() - self._wins_against(part, telling)
            if wins > most:
                most, choice = wins, cell
            if survived == layouts:  # a safe cell costs nothing, so no other move beats it
                break
        return most, choice

    def _wins_against(self, layouts: Layouts, reveals: list[Reveal]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self._best(layouts, reveals)[0]
        return self._wins[layouts]


def _reveal(grid: Grid, cell: Index, layouts: Sequence[Bits]) -> Reveal:
    bit = 1 << cell
    near = grid.spread(bit)
    by_number = [0] * 9
    for place, mines in enumerate(layouts):
        if not mines & bit:
            by_number[(mines & near).bit_count()] |= 1 << place
    return cell, sum(by_number), [outcome for outcome in by_number if outcome]
