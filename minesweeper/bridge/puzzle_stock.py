"""Puzzles that are dealt ahead of time. It is only a cache: an order always gives one puzzle."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..coach.puzzles import PRACTISED, attempts
from ..dealing.ladder import RUNGS, Demand
from ..errors import FormatError
from ..messages import say
from ..solver.budget import unbroken
from ..solver.proofs import Technique

_ATTEMPTS_IN_A_SLICE = 8


class Order(NamedTuple):
    """A puzzle of a rung, or else of a technique."""

    rung: int | None
    technique: Technique | None
    seed: int


class _Search:
    def __init__(self, demand: Demand, seed: int) -> None:
        self._attempts = attempts(demand, seed)
        self.diagram: str | None = None

    def advance(self) -> str | None:
        # A search that was broken off could not go on, and an attempt on so small a board is short.
        with unbroken():
            some = islice(self._attempts, _ATTEMPTS_IN_A_SLICE)
            self.diagram = self.diagram or next(filter(None, some), None)
        return self.diagram


def prepare(order: Order) -> bool:
    """One slice of the dealing, and whether the puzzle is ready."""
    return _search_for(order).advance() is not None


def dealt(order: Order) -> str:
    while not (diagram := _search_for(order).advance()):
        pass
    return diagram


@lru_cache(maxsize=32)
def _search_for(order: Order) -> _Search:
    if order.rung in RUNGS:
        return _Search(RUNGS[order.rung], order.seed)
    if order.technique not in PRACTISED:
        raise FormatError(say("error.no-lesson"))
    return _Search(Demand.of_any_cost(order.technique), order.seed)
