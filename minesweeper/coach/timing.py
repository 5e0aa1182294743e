"""The gap before each move, beside the technique that the move needed."""

from contextlib import suppress
from typing import NamedTuple

from ..errors import TooComplexError
from ..rules.game_state import GameState
from ..solver.budget import SLICE_STEPS, SliceOverrunError, meter
from ..solver.proofs import Technique
from .pauses import pause_before
from .puzzles import practised_as
from .review import Judge, Mark
from .techniques import technique_needed

_MOST_MOVES = 1000  # more than any game of speed has


class Timed(NamedTuple):
    technique: Technique  # a guess, if the move was not proven
    ms: int


class Timing(NamedTuple):
    """How far the work has come."""

    step: int
    gaps: list[Timed]
    faults: list[int]  # the moves that were mistakes or needless guesses

    def is_whole(self, state: GameState) -> bool:
        return self.step >= min(len(state.moves), _MOST_MOVES)

    def by_technique(self) -> dict[Technique, list[int]]:
        """The gaps, shortest first."""
        gaps = {each: sorted(ms for it, ms in self.gaps if it is each) for each in Technique}
        return {technique: found for technique, found in gaps.items() if found}


def timed_further(state: GameState, timing: Timing | None) -> Timing:
    """One more slice of the moves."""
    first, gaps, faults = timing = timing or Timing(0, [], [])
    judge, began = Judge(state), meter.spent
    timing = Timing(first, [*gaps], [*faults])
    while not timing.is_whole(state) and meter.spent - began < SLICE_STEPS:
        try:
            _add_move(timing, state, judge)
        except SliceOverrunError:
            if timing.step == first:
                raise
            break  # this move may fit a slice of its own
        timing = timing._replace(step=timing.step + 1)
    return timing


def _add_move(timing: Timing, state: GameState, judge: Judge) -> None:
    mark, ms = judge.judge(timing.step).mark, pause_before(state, timing.step)
    technique = Technique.GUESS if mark.is_fault or mark is Mark.FORCED else None
    with suppress(TooComplexError):
        if mark is Mark.PROVEN and ms:
            technique = technique_needed(state, timing.step, judge)
    if technique and ms:
        timing.gaps.append(Timed(practised_as(technique), ms))
    if mark.is_fault:
        timing.faults.append(timing.step)
