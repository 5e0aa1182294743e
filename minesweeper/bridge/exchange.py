"""Requests that bring links and files in, and take them out."""

import base64
from enum import StrEnum

from ..core.layout import Layout
from ..core.position import FLAG, NUMBERS, Position, is_cleared
from ..errors import FormatError, MoveError
from ..exchange import links
from ..formats import layouts, mine
from ..formats.documents import Fields
from ..formats.text import checked_bytes, decode
from ..rules.course import Course, Status
from ..rules.record import Origin, Setup
from ..rules.sources import known_layout
from . import plays, views
from .views import Reply, game_reply


class Export(StrEnum):
    BOARD_LINK = "board-link"
    REPLAY_LINK = "replay-link"
    GAME_ID = "id"
    MBF = "mbf"
    POSITION = "mine"


def open_anything(request: Fields) -> Reply:
    """A board to play, a replay to watch or a position to study, as the content decides."""
    data = checked_bytes(request.file("data"))
    text = decode(data)
    if links.has_link(text):
        shared = links.read(text)
        if isinstance(shared, Course):
            return {"kind": "replay", **game_reply(shared)}
        return {"kind": "board", **game_reply(Course(Setup(Origin.SHARED, layout=shared)))}
    if text.lstrip().startswith("{"):
        raise FormatError("This is JSON, not a board. A backup comes in under Statistics, Import.")
    if mine.has_header(data):
        position = Position.from_bytes(data)
        helps = request.has("record") and _is_from(plays.look(request), position)
        return {**_study(position), "helps": helps}
    layout = Layout.from_bytes(data)
    return {"kind": "board", **game_reply(Course(Setup(Origin.IMPORTED, layout=layout)))}


def _is_from(course: Course, position: Position) -> bool:
    """Whether this is a position, now or earlier, of a game that is still being played."""
    if course.status is not Status.PLAYING:
        return False
    if course.setup.size != (position.width, position.height, position.mines):
        return False
    pairs = zip("".join(position.rows), "".join(course.position.rows), strict=True)
    matches = [symbol == seen for symbol, seen in pairs if symbol in NUMBERS]
    return bool(matches) and all(matches)


def _study(position: Position) -> Reply:
    return {
        "kind": "position",
        "rows": position.rows,
        "minesLeft": position.mines - "".join(position.rows).count(FLAG),
        "odds": views.odds(position),
        "hint": None if is_cleared(position) else views.advice(position),
    }


def export(request: Fields) -> Reply:
    course = plays.look(request)
    form = request.choice("form", Export)
    if form is Export.POSITION:
        # After a loss, the position worth keeping is the one in which the fatal move was made.
        board = course.boards[-2] if course.board.exploded else course.board
        return _file(mine.write(board.seen_rows(), course.mines).encode())
    layout = known_layout(course)
    if layout is None or (form is Export.REPLAY_LINK and not course.over):
        raise MoveError("That would give away the mines. Finish the game first.")
    if form is Export.BOARD_LINK:
        return {"fragment": links.board_link(layout)}
    if form is Export.REPLAY_LINK:
        return {"fragment": links.replay_link(course)}
    return _file(layouts.write(form, layout.rows, layout.start))


def _file(data: bytes) -> Reply:
    return {"data": base64.b64encode(data).decode()}
