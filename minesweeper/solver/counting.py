"""Arguments from the mine count: the mines left, against what separate groups of cells hold."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..core.grid import ANYWHERE, Bits, Index
from ..errors import TooComplexError
from .budget import Budget
from .chains import Verdicts, suppose_opposite
from .proofs import Bound, Claim, Proof, Rule, Supposed, Technique
from .regions import Region, regions
from .survey import Known, Survey
from .sweep import tally
from .trails import Follower, after, claims_along, pruned

_SEARCH_STEPS = 60_000
_CELLS_COMPARED = 4
_LONGEST_TRAIL = 12
_MOST_GROUPS = 12
_MOST_PACKED = 40  # numbers in one region


class Parcel(NamedTuple):
    """A group of cells that shares none with the others, and the numbers that bound its mines."""

    bound: Bound
    numbers: tuple[Index, ...]


def by_count(survey: Survey, known: Known, verdicts: Verdicts) -> Proof | None:
    """A sum that decides one of these cells. Groups of one number each are tried first."""
    frontier = survey.grid.spread(survey.revealed)
    # A cell that no number touches is simplest to explain, and one such cell stands for all.
    inside = [cell for cell in verdicts if not frontier >> cell & 1][:1]
    edge = sorted((cell for cell in verdicts if frontier >> cell & 1), key=verdicts.__getitem__)
    cells = [*inside, *islice(edge, _CELLS_COMPARED)]
    for whole_regions in (False, True):
        counter = _Counter(survey, Budget(_SEARCH_STEPS), whole_regions)
        for argue in (counter.directly, counter.by_supposing):
            found = []
            with suppress(TooComplexError):
                for cell in cells:
                    if claims := tuple(argue(known, cell, verdicts[cell])):
                        found.append(Proof(cell, verdicts[cell], Technique.MINE_COUNT, claims))
            if found:
                return min(found, key=lambda proof: (proof.is_mine, len(proof.claims)))
    return None


class _Counter:
    """Counts mines to show that the rest is safe, or safe cells to show that the rest is mined."""

    def __init__(self, survey: Survey, budget: Budget, whole_regions: bool) -> None:
        self._survey = survey
        self._budget = budget
        self._whole_regions = whole_regions

    def directly(self, known: Known, cell: Index, is_mine: bool) -> Iterator[Claim]:
        numbers = ~self._survey.grid.spread(1 << cell)
        parcels = self._account_for(known, not is_mine, numbers, beyond=0)
        if parcels is not None:
            yield from _each_group(parcels, known, ())
            groups = tuple(parcel.bound for parcel in parcels)
            rest = self._survey.undecided(known) & ~sum(group.cells for group in groups)
            rule = Rule.FILLED if is_mine else Rule.USED_UP
            yield Claim(rule, Bound.settled(rest, is_mine), (), known, groups)

    def by_supposing(self, known: Known, cell: Index, is_mine: bool) -> Iterator[Claim]:
        survey, start = self._survey, known.plus(1 << cell, not is_mine)
        follower = Follower(survey, start, self._budget)
        follower.look_around(1 << cell)
        follower.run(_LONGEST_TRAIL)
        if follower.broken or not self._overrun(follower.known):
            return
        trail = pruned(survey, start, follower.trail, self._overrun)
        end = after(survey, start, trail)
        overrun = self._overrun(end)
        assert overrun, "pruning keeps what the count needs"
        rule, parcels = overrun
        opening = suppose_opposite(cell, is_mine, known)
        yield opening
        yield from claims_along(survey, start, trail, opening.supposed)
        yield from _each_group(parcels, end, opening.supposed)
        total = Bound.exactly(survey.covered, survey.total_mines)
        groups = tuple(parcel.bound for parcel in parcels)
        yield Claim(rule, total, (), end, groups, opening.supposed)
        yield Claim(Rule.REFUTED, Bound.settled(1 << cell, is_mine), (), known)

    def _overrun(self, known: Known) -> tuple[Rule, list[Parcel]] | None:
        """Groups that need more mines than are left, or that leave too little room for them."""
        for rule, of_mines in ((Rule.OVERSPENT, True), (Rule.LEFT_OVER, False)):
            if (parcels := self._account_for(known, of_mines, ANYWHERE, beyond=1)) is not None:
                return rule, parcels
        return None

    def _account_for(
        self, known: Known, of_mines: bool, numbers: Bits, beyond: int
    ) -> list[Parcel] | None:
        """Groups that hold all the mines left, or all the safe cells left, and `beyond` more."""
        survey = self._survey
        mines = survey.mines_left(known)
        missing = beyond + (mines if of_mines else survey.undecided(known).bit_count() - mines)
        parcels = [
            parcel
            for region in regions(survey.clues(known, numbers), self._budget)
            for parcel in self._parcels_of(region, of_mines)
        ]
        chosen = []
        for parcel in sorted(parcels, key=lambda parcel: -_share(parcel.bound, of_mines)):
            if missing > 0:
                chosen.append(parcel)
                missing -= _share(parcel.bound, of_mines)
        if missing > 0 or len(chosen) > _MOST_GROUPS:
            return None
        return sorted(chosen, key=lambda parcel: parcel.numbers)

    def _parcels_of(self, region: Region, of_mines: bool) -> Sequence[Parcel]:
        bits_at = self._survey.grid.bits_at
        singles = [
            Parcel(Bound.exactly(bits_at(clue.cells), clue.need), (clue.at,))
            for clue in region.clues.values()
            if 0 < clue.need < len(clue.cells)  # the others read better as steps of the trail
        ]
        held, packed = _packed(singles[:_MOST_PACKED], of_mines, self._budget)
        if self._whole_regions and (counted := tally(region, self._budget)):
            cells = bits_at(cell for group in region.groups for cell in group.cells)
            most = counted.fewest + len(counted.ways) - 1
            least, most = (counted.fewest, cells.bit_count()) if of_mines else (0, most)
            whole = Parcel(Bound(cells, least, most), tuple(sorted(region.clues)))
            if _share(whole.bound, of_mines) > held:
                return [whole]
        return packed


def _share(bound: Bound, of_mines: bool) -> int:
    """The mines, or the safe cells, that a group is sure to hold."""
    return bound.least if of_mines else bound.cells.bit_count() - bound.most


def _packed(
    parcels: list[Parcel], of_mines: bool, budget: Budget
) -> tuple[int, tuple[Parcel, ...]]:
    """Of groups that may overlap, the fewest separate ones that hold the most, and that amount."""
    ahead = [0] * (len(parcels) + 1)
    for place in reversed(range(len(parcels))):
        ahead[place] = ahead[place + 1] | parcels[place].bound.cells

    @cache
    def best(place: int, taken: Bits) -> tuple[int, tuple[Parcel, ...]]:
        budget.spend(3)
        if place == len(parcels):
            return 0, ()
        parcel, without = parcels[place], best(place + 1, taken & ahead[place + 1])
        if parcel.bound.cells & taken:
            return without
        held, others = best(place + 1, (taken | parcel.bound.cells) & ahead[place + 1])
        with_it = held + _share(parcel.bound, of_mines), (parcel, *others)
        return max(with_it, without, key=lambda packing: (packing[0], -len(packing[1])))

    return best(0, 0)


def _each_group(parcels: list[Parcel], known: Known, supposed: Supposed) -> Iterator[Claim]:
    groups: tuple[Bound, ...] = ()
    for bound, numbers in parcels:
        groups += (bound,)
        rule = Rule.GROUP if len(numbers) == 1 else Rule.AT_LEAST if bound.least else Rule.AT_MOST
        yield Claim(rule, bound, numbers, known, groups, supposed)
