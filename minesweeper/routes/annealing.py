"""Improve the set of numbers to clear around, by simulated annealing."""

from collections.abc import Iterator
from math import log
from random import Random

from .graph import Graph

_SWEEPS = 180  # over every number, so the work grows with the area
_HOT, _COLD = 0.42, 0.14
_TRIES_IN_A_PIECE = 2000
# A larger group is not followed to its end, or the work would grow faster than the area.
_MOST_FOLLOWED = 60


def annealed(graph: Graph, start: set[int]) -> Iterator[set[int] | None]:
    """None after each short piece of the work, and at last the best set."""
    choice, random = _Choice(graph), Random(0).random
    for number in sorted(start):
        choice.toggle(number)
    cost = least = tries = 0
    since_best: set[int] = set()  # the numbers that have been toggled
    is_chosen, extra = choice.is_chosen, choice.extra
    for sweep in range(_SWEEPS):
        heat = _HOT * (_COLD / _HOT) ** (sweep / _SWEEPS)
        for number in graph.numbers:
            allowed = -heat * log(1 - random())
            # It costs its own click, its items, and an entry less one for each group it joins.
            own = 2 + extra[number]
            if (-own if is_chosen[number] else own - 2) <= allowed:
                change = choice.change_by(number, allowed)
                if change <= allowed:
                    choice.toggle(number)
                    since_best ^= {number}
                    if (cost := cost + change) < least:
                        least, since_best = cost, set()
            if (tries := tries + 1) % _TRIES_IN_A_PIECE == 0:
                yield None
    yield {number for number in graph.numbers if is_chosen[number]} ^ since_best


class _Choice:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._prices = list(map(graph.price, range(len(graph.cells))))
        self._touches = [0] * len(graph.cells)  # how many chosen numbers have each item
        self.is_chosen = [False] * len(graph.cells)
        # The price of the items that each number has, and that no other chosen number has.
        self.extra = [sum(map(graph.price, items)) for items in graph.items]
        # The chosen numbers beside each number or opening, and the openings beside each number.
        self._near: list[set[int]] = [set() for _ in graph.links]
        self._openings = [list(filter(graph.is_opening, near)) for near in graph.links]

    def toggle(self, number: int) -> None:
        graph, extra, touches, is_chosen = self._graph, self.extra, self._touches, self.is_chosen
        is_chosen[number] = is_added = not is_chosen[number]
        for item in graph.items[number]:
            others = touches[item] - (not is_added)
            touches[item] = others + is_added
            if others < 2:
                change = -self._prices[item] if is_added else self._prices[item]
                for user in graph.users[item]:
                    if user != number and (is_chosen[user] or not others):
                        extra[user] += change
        for node in graph.links[number]:
            (self._near[node].add if is_added else self._near[node].remove)(number)

    def change_by(self, number: int, allowed: float) -> int:
        """The change in cost from toggling it. Above `allowed`, it is only a lower bound."""
        near, is_chosen, own = self._near, self.is_chosen[number], 2 + self.extra[number]
        ends = set(near[number])
        ends.update(it for it in self._openings[number] if len(near[it]) > is_chosen)
        if not is_chosen and own - len(ends) > allowed:
            return own - len(ends)
        groups = self._groups(ends, number)
        return groups - own if is_chosen else own - groups

    def _groups(self, ends: set[int], without: int) -> int:
        """How many groups these nodes lie in, once one number is left out."""
        near, openings, groups = self._near, self._openings, 0
        seen = {without}
        while len(ends) > 1:
            groups += 1
            queue = [ends.pop()]
            seen.add(queue[0])
            for node in queue:
                for other in (*near[node], *openings[node]):
                    if other not in seen:
                        seen.add(other)
                        queue.append(other)
                        ends.discard(other)
                if not ends or len(queue) > _MOST_FOLLOWED:
                    break
        return groups + len(ends)
