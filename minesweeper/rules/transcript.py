"""A record in a form that only grows, so that storing a move costs the same in any game.

The first line is a record. Each further line is one more move, or a record without moves that
takes the place of the setup, as when the mines are laid.
"""

import json

from ..errors import FormatError
from ..messages import say
from . import record
from .game_state import GameState
from .record import Move, Setup

_as_json = json.JSONEncoder(separators=(",", ":")).encode


def read(text: str) -> GameState:
    lines = text.split("\n")[:-1]
    if not text.endswith("\n"):
        raise _cut_short()
    setup, moves = record.loads(lines[0])
    if setups := [line for line in lines[1:] if line.startswith("{")]:
        setup, _ = record.loads(setups[-1])
    entries = [_entry(line) for line in lines[1:] if not line.startswith("{")]
    return GameState.replaying(setup, moves + record.load_moves(entries))


def lines_for(setup: Setup | None, moves: list[Move]) -> str:
    """What to add for a changed setup, if there is one, and for these further moves."""
    lines = [record.dumps(setup, [])] if setup else []
    lines += [_as_json(move) for move in moves]
    return "".join(f"{line}\n" for line in lines)


def _entry(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise _cut_short() from None


def _cut_short() -> FormatError:
    return FormatError(say("error.document.cut-short", what="record"))
