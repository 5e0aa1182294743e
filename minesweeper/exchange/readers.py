"""The one table of readers, for whatever a player drops, pastes or follows."""

from collections.abc import Callable

from ..core.layout import Layout
from ..core.position import Position
from ..errors import FormatError
from ..formats import documents, mine
from ..formats.kinds import Kind, kind_of
from ..formats.layouts import LAYOUT_READERS
from ..formats.limits import MAX_DOCUMENT_CHARS
from ..formats.replays import avf, evf, mvf, rmv
from ..formats.text import decode
from ..messages import say
from ..rules.course import Course
from ..rules.record import Origin, Setup
from . import links
from .tournament import course_of

# A board to play, a game with its moves, or a position to study.
Content = Setup | Course | Position


def _layout(data: bytes) -> Content:
    return Setup(Origin.IMPORTED, layout=Layout.from_bytes(data))


def _link(data: bytes) -> Content:
    return links.read(decode(data))


def _backup(_: bytes) -> Content:
    raise FormatError(say("error.file.backup"))


def _record(data: bytes) -> Content:
    text = decode(data[: 2 * MAX_DOCUMENT_CHARS + 4])  # enough of UTF-16 to pass the limit
    if len(text) > MAX_DOCUMENT_CHARS:
        raise FormatError(say("error.document.too-large", what="record", limit=MAX_DOCUMENT_CHARS))
    text = text[text.find("{") : text.rfind("}") + 1]
    fields = documents.parse(text, "record")
    if fields.raw.get("format") == "minesweeper-backup":
        return _backup(data)
    if fields.has("odds"):
        return Position.from_rows(*mine.read_analysis(fields))
    # `minesweeper review --json` and the element's state have the record inside.
    return Course.loads(fields.optional("record", str) or text)


_READERS: dict[Kind, Callable[[bytes], Content]] = {
    **dict.fromkeys(LAYOUT_READERS, _layout),
    Kind.LINK: _link,
    Kind.JSON: _record,
    Kind.BACKUP: _backup,
    Kind.POSITION: Position.from_bytes,
    Kind.AVF: lambda data: course_of(avf.read(data)),
    Kind.EVF: lambda data: course_of(evf.read(data)),
    Kind.RMV: lambda data: course_of(rmv.read(data)),
    Kind.MVF: lambda data: course_of(mvf.read(data)),
}


def read_anything(data: bytes) -> Content:
    return _READERS[kind_of(data)](bytes(data))
