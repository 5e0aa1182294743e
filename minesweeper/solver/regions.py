"""Split the frontier into regions that share no clue, and order each one for the sweep."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.grid import Index
from .budget import Budget
from .survey import Clue

_SMALL_REGION = 20  # groups; up to here any order that follows the clues is quick to sweep
_PLANNING_STEPS = 8  # what it costs to place one group in an order and to judge the result
_STATES_PER_STEP = 2  # the estimate runs high, so a step sweeps about this many of its states
_MOST_PLANS = 24


class Group(NamedTuple):
    """Cells that lie under the same numbers, so that only how many are mines matters."""

    cells: list[Index]
    numbers: tuple[Index, ...]


class Region(NamedTuple):
    """Clues that are linked by shared cells, and those cells in the order of the sweep."""

    clues: dict[Index, Clue]
    groups: list[Group]


def regions(clues: Sequence[Clue], budget: Budget) -> Iterator[Region]:
    budget.spend(4 * len(clues))
    groups_of = _groups_by_number(clues)
    unvisited = {clue.at: clue for clue in clues}
    for first in clues:
        if first.at not in unvisited:
            continue
        linked = [unvisited.pop(first.at)]
        groups: dict[Index, Group] = {}
        for clue in linked:  # grows as it is read: a breadth-first walk
            for group in groups_of[clue.at]:
                if group.cells[0] not in groups:
                    groups[group.cells[0]] = group
                    for at in group.numbers:
                        if at in unvisited:
                            linked.append(unvisited.pop(at))
        region = Region({clue.at: clue for clue in linked}, list(groups.values()))
        yield region if len(groups) <= _SMALL_REGION else _reordered(region, groups_of, budget)


def _groups_by_number(clues: Sequence[Clue]) -> dict[Index, list[Group]]:
    numbers_over: dict[Index, list[Index]] = {}
    for at, cells, _ in clues:
        for cell in cells:
            numbers_over.setdefault(cell, []).append(at)
    cells_under: dict[tuple[Index, ...], list[Index]] = {}
    for cell, over in numbers_over.items():
        cells_under.setdefault(tuple(over), []).append(cell)
    groups_of: dict[Index, list[Group]] = {clue.at: [] for clue in clues}
    for numbers, under in cells_under.items():
        group = Group(under, numbers)
        for at in numbers:
            groups_of[at].append(group)
    return groups_of


def _reordered(region: Region, groups_of: dict[Index, list[Group]], budget: Budget) -> Region:
    """The cheapest of several orders. Planning stops once it has cost as much as it could save."""
    price = _PLANNING_STEPS * len(region.groups)
    best, least = region, _estimated_states(region)
    # The walk ended far from where it began, which makes its last clues good places to start.
    starts = list(region.clues)[::-1]
    for tried, start in enumerate(starts[:: 1 + len(starts) // _MOST_PLANS], 1):
        if least < tried * price * _STATES_PER_STEP:
            break
        budget.spend(price)
        plan = Region(region.clues, _greedy_order(start, groups_of, depth_first=tried % 2 == 0))
        if (states := _estimated_states(plan)) < least:
            best, least = plan, states
    return best


def _greedy_order(
    start: Index, groups_of: dict[Index, list[Group]], depth_first: bool
) -> list[Group]:
    """Finish one number after another, always the one that brings the fewest others into play."""
    order: dict[Index, Group] = {}
    seen: set[Index] = set()
    unseen_near: dict[Index, set[Index]] = {}  # for each number in play, oldest first

    def bring_into_play(at: Index) -> None:
        seen.add(at)
        near = {other for group in groups_of[at] for other in group.numbers}
        for other in near & unseen_near.keys():
            unseen_near[other].discard(at)
        unseen_near[at] = near - seen

    bring_into_play(start)
    while unseen_near:
        in_play = reversed(unseen_near) if depth_first else iter(unseen_near)  # decides the ties
        at = min(in_play, key=lambda at: len(unseen_near[at]))
        for other in sorted(unseen_near.pop(at)):
            bring_into_play(other)
        for group in groups_of[at]:
            order.setdefault(group.cells[0], group)
    return list(order.values())


def _estimated_states(region: Region) -> int:
    """How many states the sweep would meet if the numbers in play did not restrict each other."""
    room = {at: len(clue.cells) for at, clue in region.clues.items()}
    choices = dict.fromkeys(room, 1)
    states, total = 1, 0
    for group in region.groups:
        for at in group.numbers:
            _, cells, need = region.clues[at]
            room[at] = left = room[at] - len(group.cells)
            now = min(left, need, len(cells) - left, len(cells) - need) + 1
            states = states // choices[at] * now
            choices[at] = now
        total += states
    return total
