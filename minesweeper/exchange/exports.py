"""What may be taken out of a game, and in which forms."""

from enum import StrEnum

from ..core.position import Position
from ..errors import MoveError
from ..formats import layouts, mine
from ..messages import say
from ..rules.course import Course
from ..rules.sources import known_layout
from . import links


class Form(StrEnum):
    BOARD_LINK = "board-link"
    REPLAY_LINK = "replay-link"
    GAME_ID = "id"
    MBF = "mbf"
    POSITION = "mine"


def forms_of(course: Course) -> list[Form]:
    """Those that give away nothing that the player may not know."""
    if known_layout(course) is None:
        return [Form.POSITION]
    return [form for form in Form if course.over or form is not Form.REPLAY_LINK]


def export(course: Course, form: Form, step: int) -> bytes:
    """A link's fragment or a file. A position is the one after `step` moves."""
    if form is Form.POSITION:
        # After a loss, the position worth keeping is the one in which the fatal move was made.
        board = course.boards[step - 1 if course.boards[step].exploded else step]
        return export_position(course.position_on(board))
    layout = known_layout(course)
    if layout is None or form not in forms_of(course):
        raise MoveError(say("error.gives-away"))
    if form is Form.BOARD_LINK:
        return links.board_link(layout).encode()
    if form is Form.REPLAY_LINK:
        return links.replay_link(course).encode()
    return layouts.write(form, layout.rows, layout.start)


def export_position(position: Position) -> bytes:
    return mine.write(position.rows, position.mines).encode()
