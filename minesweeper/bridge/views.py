"""What the page draws, as plain data. `web/element/views.d.ts` gives the same shapes."""

from collections.abc import Mapping

from ..coach.hints import hint
from ..core.position import NUMBERS, Position
from ..messages import in_english
from ..messages.patterns import percent
from ..rules import scoring
from ..rules.course import Course
from ..rules.record import CLICKS
from ..rules.sources import known_layout
from ..solver import analyse
from . import plays

Reply = Mapping[str, object]


def game_reply(course: Course) -> Reply:
    """The view, and beside it the record, which the page only stores and hands back."""
    return {"record": plays.keep(course), "view": _game(course)}


def _game(course: Course) -> Reply:
    before = course.boards[-2] if course.moves else course.board
    return {
        "status": course.status,
        "level": course.setup.level,
        "noGuess": course.setup.no_guess,
        "origin": course.setup.origin,
        "rows": course.board.shown_rows(),
        "mines": course.mines,
        "minesLeft": course.mines_left,
        "start": course.start_on(course.board),
        "opened": (course.board.revealed & ~before.revealed).bit_count(),
        "lastMs": course.last_ms,
        "canUndo": course.can_undo,
        "canShare": known_layout(course) is not None,
        "untouched": not course.moves and not course.setup.layout,
        "result": _result(course) if course.over else None,
    }


def _result(course: Course) -> Reply:
    field = course.board.field
    assert field is not None, "a game that is over has mines"
    solved = field.bbbv_within(course.board.revealed)
    clicks = sum(move.action in CLICKS for move in course.moves)
    return {
        "score": scoring.score(course),
        "seconds": scoring.seconds(course),
        "ms": course.elapsed_ms,
        "unranked": (why := scoring.why_unranked(course)) and in_english(why),
        "bbbv": field.bbbv_within(field.safe),
        "solved": solved,
        "perSecond": 1000 * solved / course.elapsed_ms if course.elapsed_ms else None,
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
