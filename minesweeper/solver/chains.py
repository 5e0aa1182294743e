"""Suppose the opposite of a cell, and follow the numbers until one breaks."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import ANYWHERE, Bits, Index
from ..errors import TooComplexError
from .budget import Budget
from .proofs import Bound, Claim, Rule, Supposed
from .survey import Known, Survey
from .trails import Deduction, Follower, after, claims_along, is_broken, overlap, pruned

MOST_CHAIN_STEPS = 12
MOST_CASES_STEPS = 24
_FRAMING_STEPS = 3  # to suppose, to break and to conclude
_LONGEST_TRAIL = 40  # before it is pruned
_SHORT_ENOUGH = 4  # the effort of a chain that no pair of numbers would make easier
_SEARCH_STEPS = 60_000

Verdicts = dict[Index, bool]  # proven cells, with True for a mine


class Chain(NamedTuple):
    """If `cell` were the opposite of `is_mine`, `trail` would break the numbers in `broken`."""

    cell: Index
    is_mine: bool
    trail: tuple[Deduction, ...]
    broken: tuple[Index, ...]

    @property
    def effort(self) -> int:
        return sum(deduction.effort for deduction in self.trail) + len(self.broken) ** 2

    @property
    def steps(self) -> int:
        inner = (part.steps if isinstance(part, Chain) else 1 for part in self.trail)
        return _FRAMING_STEPS + sum(inner)

    def decides(self, survey: Survey, known: Known) -> Bits:
        cell = 1 << self.cell & survey.undecided(known)
        end = after(survey, known.plus(cell, not self.is_mine), self.trail)
        return cell if is_broken(survey, end, self.broken) else 0

    def claims(self, survey: Survey, known: Known, supposed: Supposed) -> Iterator[Claim]:
        opening = suppose_opposite(self.cell, self.is_mine, known, supposed)
        start = known.plus(1 << self.cell, not self.is_mine)
        yield opening
        yield from claims_along(survey, start, self.trail, opening.supposed)
        yield _breaking(survey, after(survey, start, self.trail), self.broken, opening.supposed)
        rule = Rule.CASE_CLOSED if supposed else Rule.REFUTED
        verdict = Bound.settled(1 << self.cell, self.is_mine)
        yield Claim(rule, verdict, self.broken, known, (), supposed)


def suppose_opposite(cell: Index, is_mine: bool, known: Known, supposed: Supposed = ()) -> Claim:
    rule = Rule.SUPPOSE_TOO if supposed else Rule.SUPPOSE
    bound = Bound.settled(1 << cell, not is_mine)
    return Claim(rule, bound, (), known, (), (*supposed, (cell, not is_mine)))


def _breaking(
    survey: Survey, known: Known, numbers: tuple[Index, ...], supposed: Supposed
) -> Claim:
    """The step at which a number breaks. It claims what the number says, which cannot now hold."""
    bound = Bound.exactly(*survey.wants(numbers[0], Known()))
    if len(numbers) == 2:
        shared, allowed = overlap(survey, known, *numbers)
        return Claim(Rule.CLASH, bound, numbers, known, (Bound(shared, 0, allowed),), supposed)
    rule = Rule.TOO_MANY if survey.wants(numbers[0], known)[1] < 0 else Rule.TOO_FEW
    return Claim(rule, bound, numbers, known, (), supposed)


def by_chain(survey: Survey, known: Known, verdicts: Verdicts) -> Chain | None:
    """The easiest chain for any of these cells, if one is short enough to follow."""
    budget = Budget(_SEARCH_STEPS)
    frontier = survey.grid.spread(survey.revealed)
    found: list[Chain] = []
    with suppress(TooComplexError):  # the best so far will do
        for pairs in (False, True):
            for cell in filter(lambda cell: frontier >> cell & 1, verdicts):
                search = _Search(survey, budget, ANYWHERE, pairs)
                chain = search.chain(known, cell, verdicts[cell])
                if chain and chain.steps <= MOST_CHAIN_STEPS:
                    found.append(chain)
            if any(chain.effort <= _SHORT_ENOUGH for chain in found):
                break
    return min(found, key=lambda chain: (chain.effort, chain.is_mine), default=None)


def by_cases(
    survey: Survey, known: Known, cell: Index, is_mine: bool, numbers: Bits
) -> Chain | None:
    """A chain of these numbers that gets past each standstill by ruling out one case of a cell."""
    with suppress(TooComplexError):
        search = _Search(survey, Budget(_SEARCH_STEPS), numbers, pairs=True)
        chain = search.cases(known, cell, is_mine)
        if chain and chain.steps <= MOST_CASES_STEPS:
            return chain
    return None


class _Search:
    def __init__(self, survey: Survey, budget: Budget, numbers: Bits, pairs: bool) -> None:
        self._survey = survey
        self._budget = budget
        self._numbers = numbers
        self._pairs = pairs

    def chain(self, known: Known, cell: Index, is_mine: bool) -> Chain | None:
        follower = self._follow(known, cell, not is_mine)
        return self._close(known, cell, is_mine, follower.trail, follower.broken)

    def cases(self, known: Known, cell: Index, is_mine: bool) -> Chain | None:
        follower = self._follow(known, cell, not is_mine)
        trail = follower.trail
        while not follower.broken:
            onward = [
                (self._follow(follower.known, case.cell, case.is_mine), case)
                for case in self._ruled_out(follower.known)
            ]
            if not onward:
                return None
            # Best is a case whose other half breaks too.
            follower, case = min(
                onward, key=lambda it: (not it[0].broken, it[1].steps + len(it[0].trail))
            )
            trail += [case, *follower.trail]
        return self._close(known, cell, is_mine, trail, follower.broken)

    def _ruled_out(self, known: Known) -> Iterator[Chain]:
        grid = self._survey.grid
        for cell in grid.indexes(grid.spread(self._numbers) & self._survey.undecided(known)):
            yield from filter(None, (self.chain(known, cell, each) for each in (False, True)))

    def _follow(self, known: Known, cell: Index, is_mine: bool) -> Follower:
        start = known.plus(1 << cell, is_mine)
        follower = Follower(self._survey, start, self._budget, self._numbers, self._pairs)
        follower.look_around(1 << cell)
        follower.run(_LONGEST_TRAIL)
        return follower

    def _close(
        self,
        known: Known,
        cell: Index,
        is_mine: bool,
        trail: list[Deduction],
        broken: tuple[Index, ...],
    ) -> Chain | None:
        if not broken:
            return None
        self._budget.spend(len(trail) ** 2)
        survey, start = self._survey, known.plus(1 << cell, not is_mine)
        needed = pruned(survey, start, trail, lambda end: is_broken(survey, end, broken))
        return Chain(cell, is_mine, needed, broken)
