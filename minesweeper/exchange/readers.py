"""The one table of readers, for whatever a player drops, pastes or follows."""

from collections.abc import Callable

from ..core.layout import Layout
from ..core.position import Position
from ..errors import FormatError
from ..formats import documents
from ..formats.kinds import Kind, kind_of
from ..formats.layouts import LAYOUT_READERS
from ..formats.text import decode
from ..messages import say
from ..rules.course import Course
from ..rules.record import Origin, Setup
from . import links

# A board to play, a game with its moves, or a position to study.
Content = Setup | Course | Position


def _layout(data: bytes) -> Content:
    return Setup(Origin.IMPORTED, layout=Layout.from_bytes(data))


def _link(data: bytes) -> Content:
    return links.read(decode(data))


def _record(data: bytes) -> Content:
    """A game that is not over goes on as an imported one, since its mines have been in sight."""
    text = decode(data)
    text = text[text.find("{") : text.rfind("}") + 1]
    if documents.parse(text, "record").raw.get("format") == "minesweeper-backup":
        raise FormatError(say("error.file.backup"))
    course = Course.loads(text)
    if course.setup.layout and not course.over:
        course.setup = course.setup._replace(origin=Origin.IMPORTED, day=None)
    elif course.setup.seed is not None and not course.over:
        course.setup = course.setup._replace(origin=Origin.SEEDED)
    return course


_READERS: dict[Kind, Callable[[bytes], Content]] = {
    **dict.fromkeys(LAYOUT_READERS, _layout),
    Kind.LINK: _link,
    Kind.JSON: _record,
    Kind.POSITION: Position.from_bytes,
}


def read_anything(data: bytes) -> Content:
    return _READERS[kind_of(data)](data)
