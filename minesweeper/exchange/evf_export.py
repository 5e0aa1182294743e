"""A finished game as EVF, with each move as the presses of a mouse that would make it."""

from ..errors import MoveError
from ..formats.replays import evf
from ..formats.replays.recording import Event, Input, Mode, Recording
from ..messages import say
from ..rules import scoring
from ..rules.game_state import GameState, Status, status_of, targets_of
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
    return state.is_closed and not (state.setup.head_start or has_undo) and _ends_alike(state)


def _ends_alike(state: GameState) -> bool:
    """In other programs an opening also opens a flagged cell, which can change the outcome."""
    state = state.as_it_first_ended()
    board = state.boards[0]._replace(field=state.board.field)
    assert board.field is not None, "the game has begun"
    blanks = board.field.blanks
    for move, ours in zip(state.moves, state.boards[1:], strict=True):
        if move.action is Action.FLAG and move.cell:
            board = board.toggle_flag(board.grid.bit(*move.cell) & ~board.revealed)
        elif targets := targets_of(move, board):
            board = board.reveal(targets)
            while not board.exploded and (
                swept := board.grid.spread(board.revealed & blanks) & board.flagged
            ):
                board = board.toggle_flag(swept).reveal(swept)
        if status_of(board) is not status_of(ours):
            return False
    return True
