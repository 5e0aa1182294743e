"""The score of a game, and whether it may stand as the best."""

from typing import NamedTuple

from ..core.grid import Bits
from ..messages import Message, say
from .game_state import GameState, Status
from .record import CLICKS, Origin

POINTS_PER_MINE = 50
RANKED_LEVELS = ("easy", "medium", "hard")


def seconds(state: GameState) -> int:
    return state.elapsed_ms // 1000


def to_seconds(ms: int) -> float:
    """Cut to tenths, not rounded, so that it agrees with the clock's whole seconds."""
    return ms // 100 / 10


def score(state: GameState) -> int:
    if state.status is not Status.WON:
        return 0
    return max(1, POINTS_PER_MINE * state.mines - seconds(state))


def solved(state: GameState, step: int = -1) -> int:
    """How much of the board's 3BV the moves have revealed, or the first so many."""
    return _played_for(state, state.boards[step].revealed)


def to_solve(state: GameState) -> int:
    return _played_for(state, state.board.field.safe if state.board.field else 0)


def _played_for(state: GameState, revealed: Bits) -> int:
    """The 3BV in these cells, less that of a head start."""
    field = state.board.field
    if field is None:
        return 0
    return field.bbbv_within(revealed) - field.bbbv_within(state.boards[0].revealed)


def clicks(state: GameState) -> int:
    return sum(move.action in CLICKS for move in state.moves)


def has_no_flags(state: GameState) -> bool:
    """NF. The flags that a win puts on by itself do not count."""
    return not any(board.flagged for board in state.boards if not board.cleared)


class Figures(NamedTuple):
    ms: int
    bbbv: int
    solved: int
    clicks: int
    per_second: float | None
    efficiency: float | None


def figures_of(state: GameState, step: int | None = None) -> Figures:
    """After so many moves, or after all."""
    moves = state.moves[:step]
    ms, made = (
        state.clock_at(moves[-1].at_ms) if moves else 0,
        sum(it.action in CLICKS for it in moves),
    )
    done = solved(state, len(moves))
    return Figures(
        ms,
        to_solve(state),
        done,
        made,
        1000 * done / ms if ms else None,
        done / made if made else None,
    )


def why_unranked(state: GameState) -> Message | None:
    """Why a win in this game cannot set the best score, or None if it can."""
    if state.setup.origin is not Origin.FRESH:
        return say(f"unranked.{state.setup.origin}")
    if state.setup.level not in RANKED_LEVELS:
        return say("unranked.level")
    if state.setup.logic == "basic":
        return say("unranked.basic")
    return say("unranked.helped") if state.helped else None


def best_after(state: GameState, best: int) -> int:
    return best if why_unranked(state) else max(best, score(state))
