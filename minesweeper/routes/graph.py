"""A layout as a graph of numbers, openings and mines."""

from ..core.grid import Cell
from ..core.layout import Minefield


class Graph:
    """Nodes are counted in one series: the numbers, the openings, and then the mines.

    An item is a node that a clearing touches: a mine to flag, or a unit of 3BV that it reveals.
    """

    def __init__(self, field: Minefield) -> None:
        grid = field.grid
        numbers = list(grid.indexes(field.safe & ~field.blanks))
        openings = [list(grid.indexes(opening)) for opening in field.openings]
        places = [[at] for at in numbers] + openings + [[at] for at in grid.indexes(field.mines)]
        node_at = {at: node for node, place in enumerate(places) for at in place}
        self.cells: list[Cell] = [grid.cell_at(place[0]) for place in places]
        self.numbers = range(len(numbers))
        self._first_mine = len(numbers) + len(openings)

        around = [
            sorted({node_at[at + step] for step in grid.around if at + step in node_at})
            for at in numbers
        ]
        inland = {node_at[at] for at in grid.indexes(field.inland)}
        self.units = sorted([*inland, *range(len(numbers), self._first_mine)])
        # Where an opening is first met when the board is read by columns, as ZiNi reads it.
        self.column_order = [min(map(grid.cell_at, place)) for place in places]
        self.items = [
            [it for it in (node, *near) if it in inland or it not in self.numbers]
            for node, near in enumerate(around)
        ]
        self.users: list[list[int]] = [[] for _ in places]  # the numbers that have each item
        for number, items in enumerate(self.items):
            for item in items:
                self.users[item].append(number)
        # The nodes that a clearing reveals, and for an opening the numbers on its edge.
        self.links = [[it for it in near if not self.is_mine(it)] for near in around]
        self.links += self.users[len(numbers) : self._first_mine]

    def is_mine(self, node: int) -> bool:
        return node >= self._first_mine

    def is_opening(self, node: int) -> bool:
        return len(self.numbers) <= node < self._first_mine

    def price(self, item: int) -> int:
        """The clicks that it adds when a clearing first touches it."""
        return 1 if self.is_mine(item) else -1
