"""The shortest route that can be found through a known layout. None is proven shortest.

A route is settled by the set of numbers that it clears around. It costs a click for each of them,
for each mine beside them, to enter each connected group of them, and for each unit of 3BV left.
"""

from collections import deque
from collections.abc import Iterator

from ..core.grid import Cell
from ..core.layout import Layout, Minefield
from ..errors import FormatError
from ..rules.record import Action
from .annealing import annealed
from .graph import Graph
from .zini import greedy

Route = tuple[tuple[str, Cell], ...]


def route(layout: Layout) -> Route:
    """Few moves, as `(action, (x, y))`, that clear `Game.from_layout(layout)`."""
    if not isinstance(layout, Layout):
        raise FormatError(f"route needs a Layout, not {type(layout).__name__}.")
    return next(filter(None, search(layout)))


def search(layout: Layout) -> Iterator[Route | None]:
    """None after each short piece of the work, and at last the route."""
    graph = Graph(Minefield.of(layout))
    yield None
    start = greedy(graph)
    for chosen in annealed(graph, start):
        yield (
            chosen if chosen is None else min(_moves(graph, chosen), _moves(graph, start), key=len)
        )


def _moves(graph: Graph, chosen: set[int]) -> Route:
    moves: list[tuple[str, Cell]] = []
    waiting, done = set(chosen), set()  # `done` has the mines flagged and the units revealed

    def make(action: Action, node: int) -> None:
        moves.append((action.value, graph.cells[node]))

    for entry in sorted(chosen):
        if entry not in waiting:
            continue
        make(Action.REVEAL, entry)
        waiting.remove(entry)
        queue = deque([entry])
        while queue:
            number = queue.popleft()
            items = [item for item in graph.items[number] if item not in done]
            for mine in filter(graph.is_mine, items):
                make(Action.FLAG, mine)
            make(Action.CHORD, number)
            done.update(items)
            opened = (graph.links[item] for item in items if graph.is_opening(item))
            for near in (graph.links[number], *opened):
                queue.extend(it for it in near if it in waiting)
                waiting.difference_update(near)
    for unit in graph.units:
        if unit not in done:
            make(Action.REVEAL, unit)
    return tuple(moves)
