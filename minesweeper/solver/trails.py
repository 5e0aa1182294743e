"""Follow the numbers from what is known, one deduction at a time, and keep a trail of them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from ..core.grid import ANYWHERE, Bits, Index
from .budget import Budget
from .proofs import Bound, Claim, Rule, Supposed
from .survey import Known, Survey


class Deduction(Protocol):
    """An argument that can be made again when other things are known."""

    @property
    def is_mine(self) -> bool: ...

    @property
    def effort(self) -> int:
        """How much it asks of a reader."""

    def decides(self, survey: Survey, known: Known) -> Bits:
        """The cells that it settles, which are none if it does not apply."""

    def claims(self, survey: Survey, known: Known, supposed: Supposed) -> Iterator[Claim]: ...


Trail = Sequence[Deduction]


class Link(NamedTuple):
    """The mines, or else the safe cells, that one number or a pair of them shows."""

    numbers: tuple[Index, ...]
    is_mine: bool

    @property
    def effort(self) -> int:
        return len(self.numbers) ** 2

    def decides(self, survey: Survey, known: Known) -> Bits:
        cells, need = survey.wants(self.numbers[0], known)
        if len(self.numbers) == 1:
            return cells if need == cells.bit_count() * self.is_mine else 0
        other_cells, other_need = survey.wants(self.numbers[1], known)
        own = cells & ~other_cells
        if need - other_need != own.bit_count():
            return 0
        return own if self.is_mine else other_cells & ~cells

    def claims(self, survey: Survey, known: Known, supposed: Supposed) -> Iterator[Claim]:
        bound = Bound.settled(self.decides(survey, known), self.is_mine)
        if len(self.numbers) == 1:
            rule = Rule.NO_ROOM if self.is_mine else Rule.SATISFIED
            yield Claim(rule, bound, self.numbers, known, (), supposed)
            return
        shared, allowed = overlap(survey, known, *self.numbers)
        rule = Rule.PAIR_MINES if self.is_mine else Rule.PAIR_SAFE
        group = Bound(shared, 0 if self.is_mine else allowed, allowed)
        yield Claim(rule, bound, self.numbers, known, (group,), supposed)


def overlap(survey: Survey, known: Known, first: Index, second: Index) -> tuple[Bits, int]:
    """The cells that two numbers share, and the most mines that the second allows there."""
    cells, need = survey.wants(second, known)
    return cells & survey.wants(first, known)[0], need


def is_broken(survey: Survey, known: Known, numbers: tuple[Index, ...]) -> bool:
    """Whether one number cannot be met, or the second of two leaves the first too few mines."""
    cells, need = survey.wants(numbers[0], known)
    if len(numbers) == 1:
        return not 0 <= need <= cells.bit_count()
    other_cells, other_need = survey.wants(numbers[1], known)
    return need - other_need > (cells & ~other_cells).bit_count()


class Follower:
    """Makes the nearest deductions first, and uses a pair only when no single number will do."""

    def __init__(
        self,
        survey: Survey,
        known: Known,
        budget: Budget,
        among: Bits = ANYWHERE,
        pairs: bool = True,
    ) -> None:
        self.known = known
        self.trail: list[Deduction] = []
        self.broken: tuple[Index, ...] = ()  # the numbers that cannot be met, which ends the trail
        self._survey = survey
        self._budget = budget
        self._among = among & survey.revealed
        self._with_pairs = pairs
        self._singles: deque[Index] = deque()
        self._pairs: deque[Index] = deque()

    def look_around(self, cells: Bits) -> None:
        """Take up the numbers beside these cells."""
        for at in self._numbers_beside(cells):
            if not self.broken and is_broken(self._survey, self.known, (at,)):
                self.broken = (at,)
            self._singles.append(at)
            if self._with_pairs:
                self._pairs.append(at)

    def take(self, deduction: Deduction) -> bool:
        """Add a deduction to the trail, if it decides anything."""
        self._budget.spend(2)
        if cells := deduction.decides(self._survey, self.known):
            self.trail.append(deduction)
            self.known = self.known.plus(cells, deduction.is_mine)
            self.look_around(cells)
        return bool(cells)

    def advance(self) -> bool:
        """Make one more deduction or find a break, and say whether there was one."""
        while self._singles and not self.broken:
            at = self._singles.popleft()
            if self.take(Link((at,), False)) or self.take(Link((at,), True)):
                return True
        while self._pairs and not self.broken:
            if self._try_pairs_of(self._pairs[0]):
                return True
            self._pairs.popleft()
        return False

    def run(self, most: int) -> None:
        """Advance until the trail ends, or has `most` deductions."""
        while len(self.trail) < most and self.advance():
            pass

    def _try_pairs_of(self, at: Index) -> bool:
        others = self._numbers_beside(self._survey.wants(at, self.known)[0])
        pairs = [pair for other in others if other != at for pair in ((at, other), (other, at))]
        for pair in pairs:
            if is_broken(self._survey, self.known, pair):
                self.broken = pair
                return True
        return any(self.take(Link(pair, is_mine)) for pair in pairs for is_mine in (True, False))

    def _numbers_beside(self, cells: Bits) -> Iterator[Index]:
        grid = self._survey.grid
        self._budget.spend(4 + grid.width * grid.height // 100)
        return grid.indexes(grid.spread(cells) & self._among)


def after(survey: Survey, known: Known, trail: Trail) -> Known:
    for deduction in trail:
        known = known.plus(deduction.decides(survey, known), deduction.is_mine)
    return known


def pruned(
    survey: Survey, known: Known, trail: Trail, reaches: Callable[[Known], object]
) -> tuple[Deduction, ...]:
    """The deductions of a trail without which it no longer `reaches` its end."""
    before = [known]
    for deduction in trail[:-1]:
        before.append(after(survey, before[-1], [deduction]))
    kept: list[Deduction] = []
    for deduction, earlier in zip(trail[::-1], before[::-1], strict=False):
        if not reaches(after(survey, earlier, kept)):
            kept.insert(0, deduction)
    return tuple(kept)


def claims_along(
    survey: Survey, known: Known, trail: Trail, supposed: Supposed = ()
) -> Iterator[Claim]:
    for deduction in trail:
        if cells := deduction.decides(survey, known):
            yield from deduction.claims(survey, known, supposed)
            known = known.plus(cells, deduction.is_mine)
