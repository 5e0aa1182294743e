"""ZiNi, the community's greedy estimate, by Elmar Zimmermann and Christoph Nikolaus.

The search starts from it, and so is never worse.
"""

from heapq import heapify, heappop, heappush

from .graph import Graph


def greedy(graph: Graph) -> set[int]:
    """The numbers to clear around: always the one that saves most, or else just the next unit."""
    # The clicks that clearing around each number would add, with the one to reveal it.
    costs = [2 + sum(map(graph.price, items)) for items in graph.items]
    order = graph.column_order
    best = [(cost, order[number], number) for number, cost in enumerate(costs)]
    heapify(best)
    chosen: set[int] = set()
    done: set[int] = set()

    def change(number: int, by: int) -> None:
        costs[number] += by
        heappush(best, (costs[number], order[number], number))

    def take(node: int) -> None:
        """Flag it or reveal it."""
        if node in done:
            return
        done.add(node)
        if node in graph.numbers:
            change(node, -1)
        for number in graph.users[node]:
            change(number, -graph.price(node))
        for number in graph.links[node] if graph.is_opening(node) else ():
            take(number)

    for unit in sorted(graph.units, key=order.__getitem__):
        while unit not in done:
            while best and best[0][0] != costs[best[0][2]]:
                heappop(best)
            if best and best[0][0] <= 0:
                chosen.add(number := best[0][2])
                for node in (number, *graph.items[number], *graph.links[number]):
                    take(node)
            else:
                take(unit)
    return chosen
