"""The long arguments: suppose the opposite, and find a few numbers that then cannot all be met."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..errors import TooComplexError
from ..grid import Index
from .analysis import ODDS_STEPS
from .board import Clue
from .budget import Budget
from .census import take_census
from .regions import regions
from .rules import Proof, Rule, clues_by_cell
from .sweep import is_possible, tally

_SEARCH_STEPS = 40_000  # when these run out, a true argument is given with numbers to spare
_CELLS_COMPARED = 3


def by_many_numbers(clues: Sequence[Clue], verdicts: dict[Index, bool]) -> Proof | None:
    """A proof, without the mine count, for one of the cells in `verdicts` (True for a mine)."""
    proofs = list(_by_whole_regions(clues, verdicts))
    if not proofs:
        return None
    budget = Budget(_SEARCH_STEPS)

    def holds(proof: Proof) -> bool:
        supposed = _suppose_opposite(proof)
        return not all(is_possible(region, budget) for region in regions(supposed, budget))

    found = []
    with suppress(TooComplexError):
        for proof in islice(filter(holds, _widening(proofs, clues)), _CELLS_COMPARED):
            found.append(_pruned(proof, holds))
    return min(found or proofs, key=lambda proof: (len(proof.clues), proof.is_mine))


def by_mine_count(
    clues: Sequence[Clue], verdicts: dict[Index, bool], cells: int, mines: int
) -> Proof:
    """A proof for one of the cells in `verdicts`, given `mines` mines in `cells` undecided cells."""
    budget = Budget(_SEARCH_STEPS)

    def holds(proof: Proof) -> bool:
        mines_elsewhere = mines if proof.is_mine else mines - 1
        return take_census(_suppose_opposite(proof), cells - 1, mines_elsewhere, budget) is None

    # A cell that no number touches has the plainest story: the numbers use up the mines.
    frontier = clues_by_cell(clues)
    cell = min(verdicts, key=lambda cell: (cell in frontier, verdicts[cell]))
    # The clues that say most about the count come first, so that they are the last to be dropped.
    telling = sorted(clues, key=lambda clue: -clue.need)
    return _pruned(Proof(cell, verdicts[cell], Rule.MINE_COUNT, tuple(telling)), holds)


def _by_whole_regions(clues: Sequence[Clue], verdicts: dict[Index, bool]) -> Iterator[Proof]:
    """A proof that cites every clue of its region, for each cell that has one."""
    budget = Budget(ODDS_STEPS)
    for region in regions(clues, budget):
        wanted = any(cell in verdicts for group in region.groups for cell in group.cells)
        if wanted and (counted := tally(region, budget)):
            cited = tuple(region.clues.values())
            for group, mined in zip(region.groups, counted.mined, strict=True):
                if mined == counted.ways or not any(mined):
                    for cell in filter(verdicts.__contains__, group.cells):
                        yield Proof(cell, verdicts[cell], Rule.MANY_NUMBERS, cited)


def _widening(proofs: list[Proof], clues: Sequence[Clue]) -> Iterator[Proof]:
    """Each claim with just the clues on its cell, then with those that overlap them, and so on."""
    over = clues_by_cell(clues)
    attempts = [proof._replace(clues=tuple(over[proof.cell])) for proof in proofs]
    for attempt in attempts:  # grows as it is read, so that narrow attempts come first
        yield attempt
        overlapping = [near for clue in attempt.clues for cell in clue.cells for near in over[cell]]
        wider = tuple(dict.fromkeys([*attempt.clues, *overlapping]))
        if len(wider) > len(attempt.clues):
            attempts.append(attempt._replace(clues=wider))


def _pruned(proof: Proof, holds: Callable[[Proof], bool]) -> Proof:
    """Drop each clue that the proof can do without, starting from the last."""
    with suppress(TooComplexError):
        for clue in reversed(proof.clues):
            shorter = proof._replace(clues=tuple(kept for kept in proof.clues if kept is not clue))
            if holds(shorter):
                proof = shorter
    return proof


def _suppose_opposite(proof: Proof) -> list[Clue]:
    return [clue.given(proof.cell, not proof.is_mine) for clue in proof.clues]
