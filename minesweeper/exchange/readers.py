"""The one table of readers, for whatever a player drops, pastes or follows."""

from collections.abc import Callable

from ..core.layout import Layout
from ..core.position import Position
from ..errors import FormatError
from ..formats.kinds import Kind, kind_of
from ..formats.layouts import LAYOUT_READERS
from ..formats.text import checked_bytes, decode
from ..messages import say
from ..rules.course import Course
from ..rules.record import Origin, Setup
from . import links

# A board to play, a game with its moves, or a position to study.
Content = Setup | Course | Position


def _layout(data: bytes) -> Content:
    return Setup(Origin.IMPORTED, layout=Layout.from_bytes(data))


def _link(data: bytes) -> Content:
    shared = links.read(decode(data))
    return Setup(Origin.SHARED, layout=shared) if isinstance(shared, Layout) else shared


def _json(data: bytes) -> Content:
    raise FormatError(say("error.file.json"))


_READERS: dict[Kind, Callable[[bytes], Content]] = {
    **dict.fromkeys(LAYOUT_READERS, _layout),
    Kind.LINK: _link,
    Kind.JSON: _json,
    Kind.POSITION: Position.from_bytes,
}


def read_anything(data: bytes) -> Content:
    kind = kind_of(data := checked_bytes(data))
    if kind not in _READERS:
        raise FormatError(say("error.file.unknown"))
    return _READERS[kind](data)
