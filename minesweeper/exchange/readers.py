"""The one table of readers, for whatever a player drops, pastes or follows."""

from collections.abc import Callable

from ..core.layout import Layout
from ..core.position import Position
from ..errors import FormatError
from ..formats import documents, metasweeper, mine
from ..formats.kinds import Kind, kind_of
from ..formats.layouts import LAYOUT_READERS
from ..formats.limits import MAX_DOCUMENT_CHARS
from ..formats.replays import avf, evf, mvf, rawvf, rmv
from ..formats.text import decode, lines_of
from ..messages import say
from ..rules.game_state import GameState
from ..rules.record import Origin, Setup
from . import links
from .tournament import state_of

# A board to play, a game with its moves, or a position to study.
Content = Setup | GameState | Position


def _layout(data: bytes) -> Content:
    return Setup(Origin.IMPORTED, layout=Layout.from_bytes(data))


def _layout_or_position(data: bytes) -> Content:
    is_position = metasweeper.is_to_be_studied(lines_of(data))
    return Position.from_bytes(data) if is_position else _layout(data)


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
    return GameState.loads(fields.optional("record", str) or text)


_READERS: dict[Kind, Callable[[bytes], Content]] = {
    **dict.fromkeys(LAYOUT_READERS, _layout),
    Kind.METASWEEPER: _layout_or_position,
    Kind.LINK: _link,
    Kind.JSON: _record,
    Kind.BACKUP: _backup,
    Kind.POSITION: Position.from_bytes,
}
_REPLAY_READERS = {
    Kind.AVF: avf.read,
    Kind.EVF: evf.read,
    Kind.RMV: rmv.read,
    Kind.MVF: mvf.read,
    Kind.RAWVF: rawvf.read,
}


def read_anything(data: bytes, language: str = "en") -> Content:
    kind = kind_of(data)
    if kind in _REPLAY_READERS:
        return state_of(_REPLAY_READERS[kind](bytes(data)), language)
    return _READERS[kind](bytes(data))
