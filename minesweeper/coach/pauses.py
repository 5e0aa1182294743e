"""Where a player stopped to think."""

from ..rules.game_state import GameState, Status, status_of

_SHORTEST_MS = 1500


def pause_before(state: GameState, step: int) -> int:
    """The time on the game's clock between this move and the one before."""
    if status_of(state.boards[step]) is not Status.PLAYING:
        return 0
    earlier = state.moves[step - 1].at_ms if step else 0
    return state.clock_at(state.moves[step].at_ms) - state.clock_at(earlier)


def longest_pauses(state: GameState, most: int) -> list[int]:
    """The numbers of the moves that followed the longest pauses, longest first."""
    times = [move.at_ms for move in state.moves]
    gaps = enumerate(zip([0, *times], times, strict=False))
    slow = [step for step, (before, at) in gaps if at - before >= _SHORTEST_MS]
    pauses = {step: ms for step in slow if (ms := pause_before(state, step)) >= _SHORTEST_MS}
    return sorted(pauses, key=lambda step: -pauses[step])[:most]
