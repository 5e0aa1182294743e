"""Puzzles that are dealt ahead of time. It is only a cache: a spec always gives one puzzle."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..coach.puzzles import PRACTISED, attempts
from ..dealing.ladder import RUNGS, Demand
from ..errors import FormatError
from ..messages import say
from ..solver.budget import unbroken
from ..solver.proofs import Technique
from .sliced_search import SlicedSearch

_ATTEMPTS_IN_A_SLICE = 8


class PuzzleSpec(NamedTuple):
    """A puzzle of a rung, or else of a technique."""

    rung: int | None
    technique: Technique | None
    seed: int


def prepare(spec: PuzzleSpec) -> bool:
    """One slice of the dealing, and whether the puzzle is ready."""
    return _search_for(spec).advance() is not None


def dealt(spec: PuzzleSpec) -> str:
    return _search_for(spec).finish()


@lru_cache(maxsize=32)
def _search_for(spec: PuzzleSpec) -> SlicedSearch[str]:
    if spec.rung in RUNGS:
        return SlicedSearch(_slices(RUNGS[spec.rung], spec.seed))
    if spec.technique not in PRACTISED:
        raise FormatError(say("error.no-lesson"))
    return SlicedSearch(_slices(Demand.of_any_cost(spec.technique), spec.seed))


def _slices(demand: Demand, seed: int) -> Iterator[str | None]:
    tries = attempts(demand, seed)
    while True:
        # A search that was broken off could not go on, and an attempt on so small a board is short.
        with unbroken():
            diagram = next(filter(None, islice(tries, _ATTEMPTS_IN_A_SLICE)), None)
        yield diagram
