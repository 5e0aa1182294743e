"""What the page draws, as plain data. `web/element/views.d.ts` gives the same shapes."""

from collections.abc import Mapping

from .. import scoring
from ..hints import hint, percent
from ..play import Play
from ..position import NUMBERS, Position
from ..record import CLICKS
from ..review import start_cell
from ..solver import analyse
from ..sources import known_layout
from . import plays

Reply = Mapping[str, object]


def game_reply(play: Play) -> Reply:
    """The view, and beside it the record, which the page only stores and hands back."""
    return {"record": plays.keep(play), "view": _game(play)}


def _game(play: Play) -> Reply:
    before = play.boards[-2] if play.moves else play.board
    return {
        "status": play.status,
        "level": play.setup.level,
        "noGuess": play.setup.no_guess,
        "origin": play.setup.origin,
        "rows": play.board.shown_rows(),
        "mines": play.mines,
        "minesLeft": play.mines_left,
        "start": start_cell(play, play.board),
        "opened": (play.board.revealed & ~before.revealed).bit_count(),
        "lastMs": play.last_ms,
        "canUndo": play.can_undo,
        "canShare": known_layout(play) is not None,
        "untouched": not play.moves and not play.setup.layout,
        "result": _result(play) if play.over else None,
    }


def _result(play: Play) -> Reply:
    field = play.board.field
    assert field is not None, "a game that is over has mines"
    solved = field.bbbv_within(play.board.revealed)
    clicks = sum(move.action in CLICKS for move in play.moves)
    return {
        "score": scoring.score(play),
        "seconds": scoring.seconds(play),
        "ms": play.elapsed_ms,
        "unranked": scoring.why_unranked(play),
        "bbbv": field.bbbv_within(field.safe),
        "solved": solved,
        "perSecond": 1000 * solved / play.elapsed_ms if play.elapsed_ms else None,
        "efficiency": solved / clicks,
    }


def odds(position: Position) -> list[str]:
    """For each cell in row order, its chance of a mine as text; "" where it is revealed."""
    analysis = analyse(position)
    return [
        "" if symbol in NUMBERS else percent(analysis.probability(x, y))
        for y, row in enumerate(position.rows)
        for x, symbol in enumerate(row)
    ]


def advice(position: Position) -> Reply:
    found = hint(position)
    return {
        "action": found.action,
        "cell": found.cell,
        "clues": found.clues,
        "look": found.look,
        "text": found.text,
    }
