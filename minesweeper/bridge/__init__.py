"""The one door for the page: a JSON request in, a JSON reply out.

No request depends on an earlier one, since each brings the record that it is about. So a worker
that dies can be replaced with nothing lost, and a game that is removed leaves nothing behind.
"""

import json
from collections.abc import Callable

from ..errors import FormatError, MinesweeperError
from ..formats.documents import Fields, parse
from . import exchange, playing, results, reviewing
from .views import Reply

MAX_REQUEST_CHARS = 8_000_000

_OPERATIONS: dict[str, Callable[[Fields], Reply]] = {
    "new": playing.new,
    "daily": playing.daily,
    "retry": playing.retry,
    "allow-guesses": playing.allow_guesses,
    "show": playing.show,
    "click": playing.click,
    "undo": playing.undo,
    "hint": playing.give_hint,
    "odds": playing.give_odds,
    "verdict": reviewing.verdict,
    "review": reviewing.review,
    "frame": reviewing.frame,
    "best": results.best,
    "statistics": results.statistics,
    "backup": results.write_backup,
    "open": exchange.open_anything,
    "export": exchange.export,
}


def handle(request: str) -> str:
    """Bad input comes back as `{"error": {"kind", "message"}}`. Any other exception is a bug."""
    try:
        fields = parse(request, "request", MAX_REQUEST_CHARS)
        operation = _OPERATIONS.get(fields.get("op", str))
        if operation is None:
            raise FormatError("The request names no known operation.")
        reply = operation(fields)
    except MinesweeperError as error:
        reply = {"error": {"kind": type(error).__name__, "message": str(error)}}
    return json.dumps(reply, separators=(",", ":"))
