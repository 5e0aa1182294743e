"""The largest saving of time that the player could have seen, without knowing the mines."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core.grid import Bits
from ..errors import TooComplexError
from ..messages import Message, say
from ..rules.game_state import GameState, targets_of
from ..rules.record import Action
from ..solver.proofs import Technique
from .clicks import is_wasted
from .pauses import longest_pauses, pause_before
from .puzzles import practised_as
from .verdict import Hindsight

_LEAST_MS = 100
_PAUSES_TRIED = 3


class Saving(NamedTuple):
    ms: int
    words: Message
    step: int  # of its largest case
    cells: Bits  # that it is about there
    number: Bits = 0  # to clear around
    is_a_pause: bool = False


class _Case(NamedTuple):
    spared: range  # the moves that need not have been made
    step: int
    cells: Bits
    number: Bits = 0


def largest_saving(state: GameState) -> Saving | None:
    gaps = [pause_before(state, step) for step in range(len(state.moves))]
    usual = sorted(gaps)[len(gaps) // 2]

    def ms_of(case: _Case) -> int:
        """A click that is left out saves the median gap at most. The rest was thinking."""
        return sum(min(gaps[step], usual) for step in case.spared)

    savings = list(_pause(state, usual))
    for kind, found in (("idle", _idle), ("flags", _unused_flags), ("reveals", _runs_of_reveals)):
        if cases := list(found(state)):
            ms, clicks = sum(map(ms_of, cases)), sum(len(case.spared) for case in cases)
            words = say(f"saving.{kind}", clicks=clicks, seconds=ms / 1000)
            savings.append(Saving(ms, words, *max(cases, key=ms_of)[1:]))
    return max((it for it in savings if it.ms >= _LEAST_MS), key=lambda it: it.ms, default=None)


def _pause(state: GameState, usual: int) -> Iterator[Saving]:
    """The longest in which there was something to find."""
    for step in longest_pauses(state, _PAUSES_TRIED):
        with suppress(TooComplexError):
            technique, ms = Hindsight(state, step).way_on()[0], pause_before(state, step)
            if technique is not Technique.GUESS:
                by = practised_as(technique).partition("-")[0]  # a choice in a message is one word
                words = say("saving.pause", seconds=ms / 1000, by=by)
                yield Saving(ms - usual, words, step, 0, is_a_pause=True)
                return


def _idle(state: GameState) -> Iterator[_Case]:
    for step in range(len(state.moves)):
        if is_wasted(state, step):
            yield _Case(range(step, step + 1), step, _cell_of(state, step))


def _unused_flags(state: GameState) -> Iterator[_Case]:
    grid, used = state.board.grid, 0
    for step, move in enumerate(state.moves):
        if move.action is Action.CHORD and not is_wasted(state, step):
            used |= grid.spread(_cell_of(state, step)) & state.boards[step].flagged
    for step, move in enumerate(state.moves):
        cell = _cell_of(state, step) & ~used
        if move.action is Action.FLAG and cell and not is_wasted(state, step):
            yield _Case(range(step, step + 1), step, cell)


def _runs_of_reveals(state: GameState) -> Iterator[_Case]:
    """Reveals in a row, beside one number that had all its flags."""
    step = 0
    while step < len(state.moves):
        board = state.boards[step]
        numbers = board.grid.indexes(board.grid.spread(_revealed_by(state, step)) & board.revealed)
        runs = (_run_beside(state, step, 1 << at) for at in numbers)
        run = max(runs, key=lambda case: len(case.spared), default=None)
        if run and run.spared:
            yield run
            step = run.spared[-1]
        step += 1


def _run_beside(state: GameState, first: int, number: Bits) -> _Case:
    targets, end = state.boards[first].chord_targets(number), first
    while end < len(state.moves) and _revealed_by(state, end) & targets:
        end += 1
    return _Case(range(first + 1, end), first, targets, number)


def _revealed_by(state: GameState, step: int) -> Bits:
    move = state.moves[step]
    return targets_of(move, state.boards[step]) if move.action is Action.REVEAL else 0


def _cell_of(state: GameState, step: int) -> Bits:
    cell = state.moves[step].cell
    return state.board.grid.bit(*cell) if cell else 0
