"""Count the ways to lay mines in one region, a group at a time.

Two things are packed into integers here.

A *state* holds what each number in play still needs, in a field of five bits. Partial layouts with
equal states have the same futures, so they are counted together. A field that drops below zero
borrows from the next and so sets its own top bit, which makes one test check every number.

A *series* holds a count of ways for each number of mines, in fields of `width` bits. Shifting it by
a field adds a mine, and multiplying two series joins two halves of the region.
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from ..core.grid import Index
from .budget import Budget, product_steps, storage_steps
from .regions import Region

State = int
Series = int
Transition = tuple[State, int, State]  # before a group, the mines put in it, and after

_FIELD = 5
_TOP_BIT = 1 << _FIELD - 1
_CHOOSE = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]


class Tally(NamedTuple):
    """A region's counts. Entry `i` of each list is for layouts that use `fewest + i` mines."""

    region: Region
    fewest: int
    ways: list[int]
    mined: list[list[int]]  # for each group, the ways that have a mine in any one given cell


def is_possible(region: Region, budget: Budget) -> bool:
    return _trace(region, budget)[1] > 0


def tally(region: Region, budget: Budget) -> Tally | None:
    """Count the layouts that fit the region's clues, if any does."""
    if len(region.groups) == 1:
        return _tally_one_group(region)
    transitions, total = _trace(region, budget)
    if not total:
        return None
    width = total.bit_length()  # no count that is part of the total can exceed it
    sizes = [len(group.cells) for group in region.groups]
    endings = _endings(transitions, sizes, width, budget)
    whole = endings[0][0]
    fewest = _trailing_zeros(whole) // width
    fields = range(0, whole.bit_length() - fewest * width, width)
    mask = (1 << width) - 1

    def unpack(series: Series) -> list[int]:
        series >>= fewest * width
        return [series >> shift & mask for shift in fields]

    budget.spend(len(sizes) * len(fields) * (1 + storage_steps(fields.stop // 8)) // 4)
    mined = [unpack(series) for series in _mined(transitions, sizes, endings, width, budget)]
    return Tally(region, fewest, unpack(whole), mined)


def _tally_one_group(region: Region) -> Tally | None:
    """The commonest region, such as two cells that share a mine, needs no sweep."""
    size = len(region.groups[0].cells)
    need, *other_needs = {clue.need for clue in region.clues.values()}
    if other_needs or not 0 <= need <= size:
        return None
    ways = _CHOOSE[size][need]
    return Tally(region, need, [ways], [[ways * need // size]])


def _trace(region: Region, budget: Budget) -> tuple[list[list[Transition]], int]:
    """For each group the transitions that break no clue so far, and the number of whole layouts."""
    room = {at: len(clue.cells) for at, clue in region.clues.items()}
    if not all(0 <= clue.need <= room[at] for at, clue in region.clues.items()):
        return [], 0
    units: dict[Index, int] = {}  # for each number in play, a 1 in its field
    spare: list[int] = []  # fields of finished numbers; reusing them keeps states short
    top_bits = 0
    rooms: State = 0  # the cells that each number in play has left
    layer = {0: 1}
    all_transitions = []
    for cells, numbers in region.groups:
        size = len(cells)
        new_needs = one_mine = 0
        for at in numbers:
            if at not in units:
                units[at] = unit = spare.pop() if spare else 1 << _FIELD * len(units)
                top_bits |= unit * _TOP_BIT
                new_needs += unit * region.clues[at].need
                rooms += unit * room[at]
            one_mine += units[at]
        rooms -= size * one_mine
        for at in numbers:
            room[at] -= size
            if not room[at]:
                spare.append(units.pop(at))

        budget.spend(4 + len(layer) * (1 + size // 2 + storage_steps(top_bits.bit_length())))
        transitions = []
        following: dict[State, int] = {}
        for before, ways in layer.items():
            after = before + new_needs
            for mines, choices in enumerate(_CHOOSE[size]):
                if not (after | rooms - after) & top_bits:  # neither too many mines nor too few
                    following[after] = following.get(after, 0) + ways * choices
                    transitions.append((before, mines, after))
                after -= one_mine
        budget.spend(len(transitions))
        all_transitions.append(transitions)
        layer = following
    return all_transitions, layer.get(0, 0)


def _endings(
    transitions: list[list[Transition]], sizes: list[int], width: int, budget: Budget
) -> list[dict[State, Series]]:
    """Before each group and after the last, the ways to finish from each state that has any."""
    later = {0: 1}
    endings = [later]
    for layer, size in zip(reversed(transitions), reversed(sizes), strict=True):
        choose = _CHOOSE[size]
        here: dict[State, Series] = {}
        for before, mines, after in layer:
            if after in later:
                here[before] = here.get(before, 0) + (later[after] * choose[mines] << mines * width)
        budget.spend(2 + len(layer) // 2 + storage_steps(sum(map(int.bit_length, here.values()))))
        endings.append(later := here)
    return endings[::-1]


def _mined(
    transitions: list[list[Transition]],
    sizes: list[int],
    endings: list[dict[State, Series]],
    width: int,
    budget: Budget,
) -> Iterator[Series]:
    """For each group, the whole layouts that have a mine in one given cell of it."""
    beginnings = {0: 1}
    for layer, size, later in zip(transitions, sizes, endings[1:], strict=True):
        choose, choose_others = _CHOOSE[size], _CHOOSE[size - 1]
        following: dict[State, Series] = {}
        mined = 0
        for before, mines, after in layer:
            if after in later:
                ways = beginnings[before] << mines * width
                following[after] = following.get(after, 0) + ways * choose[mines]
                if mines:
                    mined += _join(ways * choose_others[mines - 1], later[after], budget)
        budget.spend(2 + len(layer))
        beginnings = following
        yield mined


def _join(first: Series, second: Series, budget: Budget) -> Series:
    """The product of two series. Long ones are mostly empty low fields, which are left out."""
    length = first.bit_length() + second.bit_length()
    if length < 1500:
        return first * second
    first_zeros, second_zeros = _trailing_zeros(first), _trailing_zeros(second)
    first >>= first_zeros
    second >>= second_zeros
    budget.spend(
        storage_steps(length // 2) + product_steps(first.bit_length(), second.bit_length())
    )
    return first * second << first_zeros + second_zeros


def _trailing_zeros(series: Series) -> int:
    return (series & -series).bit_length() - 1
