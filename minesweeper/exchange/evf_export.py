"""A finished game as EVF, with each move as the presses of a mouse that would make it."""

from ..errors import MoveError
from ..formats.replays import evf
from ..formats.replays.recording import Event, Input, Mode, Recording
from ..messages import say
from ..rules import scoring
from ..rules.game_state import GameState, Status
from ..rules.record import Action, Origin

_PRESSES = {
    Action.REVEAL: (Input.LEFT_DOWN, Input.LEFT_UP),
    Action.FLAG: (Input.RIGHT_DOWN, Input.RIGHT_UP),
    Action.CHORD: (Input.LEFT_DOWN, Input.RIGHT_DOWN, Input.LEFT_UP, Input.RIGHT_UP),
}


def evf_of(state: GameState) -> bytes:
    """EVF has no undo, so it holds the game as that first ended."""
    if not state.is_closed:
        raise MoveError(say("error.not-ended"))
    setup, layout = state.setup, state.setup.layout
    if not (can_be_evf(state) and layout):
        raise MoveError(say("error.replay.cannot-write"))
    state = state.as_it_first_ended()
    events = [
        Event(state.clock_at(at_ms), press, cell)
        for at_ms, action, cell in state.moves
        for press in _PRESSES.get(action, ())
    ]
    mode = setup.mode or (Mode.KNOWN if setup.origin is Origin.RETRIED else None)
    played_ms = setup.identity.date if setup.identity else state.played_ms
    won, rows, player = state.status is Status.WON, list(layout.rows), setup.player or ""
    recording = Recording(rows, events, player, False, won, state.elapsed_ms, [], mode, played_ms)
    return evf.write(recording, layout.bbbv, scoring.has_no_flags(state))


def can_be_evf(state: GameState) -> bool:
    has_undo = any(move.action is Action.UNDO for move in state.as_it_first_ended().moves)
    return state.is_closed and not (state.setup.head_start or has_undo)
