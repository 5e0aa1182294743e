"""How far a game had come at each moment, which is all that a race shows of a rival."""

from bisect import bisect_right

from . import scoring
from .game_state import GameState
from .record import PACE_MARKS, PACE_SCALE, Pace


def pace_of(state: GameState) -> Pace:
    times = [state.clock_at(move.at_ms) for move in state.moves]
    marks = (state.elapsed_ms * mark / (PACE_MARKS - 1) for mark in range(PACE_MARKS))
    steps = [bisect_right(times, ms) for ms in marks]
    revealed = (revealed_share(state, step) for step in steps)
    solved = (scoring.solved(state, step) / scoring.to_solve(state) for step in steps)
    return Pace(
        state.elapsed_ms,
        [round(PACE_SCALE * share) for share in revealed],
        [round(PACE_SCALE * share) for share in solved],
    )


def revealed_share(state: GameState, step: int = -1) -> float:
    """Of the safe cells. Unlike the 3BV, it tells nothing about the mines."""
    width, height, mines = state.setup.size
    return state.boards[step].revealed.bit_count() / (width * height - mines)
