"""The fewest numbers that cannot all be met if a cell is the opposite of what is proven."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..core.grid import Index
from ..errors import TooComplexError
from .analysis import ODDS_STEPS
from .budget import Budget
from .census import take_census
from .chains import Verdicts
from .proofs import Technique
from .regions import regions
from .short_proofs import Finding
from .survey import Clue, clues_by_cell
from .sweep import is_possible, tally

_SEARCH_STEPS = 40_000  # when these run out, the proof may cite more numbers than it needs
_CELLS_COMPARED = 3


def fewest_clues(clues: Sequence[Clue], verdicts: Verdicts) -> Finding | None:
    """A proof, without the mine count, for one of the cells in `verdicts`."""
    budget = Budget(_SEARCH_STEPS)

    def holds(finding: Finding) -> bool:
        supposed = _suppose_opposite(finding)
        return not all(is_possible(region, budget) for region in regions(supposed, budget))

    # Start from the clues on each cell, and take in those that overlap until some claim holds.
    over = clues_by_cell(clues)
    attempts = [
        Finding(cell, is_mine, Technique.CASES, tuple(over[cell]))
        for cell, is_mine in verdicts.items()
        if cell in over
    ]
    found: list[Finding] = []
    try:
        while attempts and not found:
            for finding in islice(filter(holds, attempts), _CELLS_COMPARED):
                found.append(_pruned(finding, holds))
            attempts = [
                wider for finding in attempts if (wider := _widened(finding, over)) != finding
            ]
    except TooComplexError:
        found = found or list(_by_whole_regions(clues, verdicts))
    return min(found, key=lambda finding: (len(finding.clues), finding.is_mine), default=None)


def fewest_with_count(clues: Sequence[Clue], verdicts: Verdicts, cells: int, mines: int) -> Finding:
    """A proof for one of the cells in `verdicts`, with `mines` left in `cells` undecided cells."""
    budget = Budget(_SEARCH_STEPS)

    def holds(finding: Finding) -> bool:
        mines_elsewhere = mines if finding.is_mine else mines - 1
        return take_census(_suppose_opposite(finding), cells - 1, mines_elsewhere, budget) is None

    # A cell that no number touches is simplest to explain: the numbers use up the mines.
    frontier = clues_by_cell(clues)
    cell = min(verdicts, key=lambda cell: (cell in frontier, verdicts[cell]))
    # The clues that say most about the count come first, so that they are the last to be dropped.
    telling = sorted(clues, key=lambda clue: -clue.need)
    return _pruned(Finding(cell, verdicts[cell], Technique.MINE_COUNT, tuple(telling)), holds)


def _by_whole_regions(clues: Sequence[Clue], verdicts: Verdicts) -> Iterator[Finding]:
    """A proof that cites every clue of its region, for each cell that has one."""
    budget = Budget(ODDS_STEPS)
    for region in regions(clues, budget):
        wanted = any(cell in verdicts for group in region.groups for cell in group.cells)
        if wanted and (counted := tally(region, budget)):
            cited = tuple(region.clues.values())
            for group, mined in zip(region.groups, counted.mined, strict=True):
                if mined == counted.ways or not any(mined):
                    for cell in filter(verdicts.__contains__, group.cells):
                        yield Finding(cell, verdicts[cell], Technique.CASES, cited)


def _widened(finding: Finding, over: dict[Index, list[Clue]]) -> Finding:
    overlapping = [near for clue in finding.clues for cell in clue.cells for near in over[cell]]
    return finding._replace(clues=tuple(dict.fromkeys([*finding.clues, *overlapping])))


def _pruned(finding: Finding, holds: Callable[[Finding], bool]) -> Finding:
    """Drop each clue that the proof can do without, starting from the last."""
    with suppress(TooComplexError):
        for clue in reversed(finding.clues):
            shorter = finding._replace(
                clues=tuple(kept for kept in finding.clues if kept is not clue)
            )
            if holds(shorter):
                finding = shorter
    return finding


def _suppose_opposite(finding: Finding) -> list[Clue]:
    return [clue.given(finding.cell, not finding.is_mine) for clue in finding.clues]
