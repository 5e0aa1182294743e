"""Tell files apart by their content, since names and endings are not to be trusted."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from ..errors import FormatError
from ..messages import say
from . import fragments, game_id, mbf, metasweeper, mine, number_grid, text_grid, zini
from .limits import MAX_REPLAY_BYTES, MAX_SIDE
from .replays import mvf, rawvf
from .text import Line, checked_bytes, decode, lines_of

_HEAD_BYTES = 4000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_JSON = re.compile(r'^\s*\{|"format":\s*"minesweeper-')
_BACKUP = re.compile(r'"format":\s*"minesweeper-backup"')
_FOREIGN = {
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "archive": (b"PK\3\4", b"PK\5\6", b"\x1f\x8b\x08", b"7z\xbc\xaf", b"Rar!\x1a"),
    "document": (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
}


class Kind(Enum):
    MBF = auto()
    LINK = auto()
    JSON = auto()
    BACKUP = auto()
    POSITION = auto()
    GRID = auto()
    GAME_ID = auto()
    MBF_HEX = auto()
    NUMBER_GRID = auto()
    METASWEEPER = auto()
    ZINI_LINK = auto()
    AVF = auto()
    EVF = auto()
    RMV = auto()
    MVF = auto()
    RAWVF = auto()


# EVF has no signature. It begins with its version, and one or two bytes whose low bits are unused.
_UNUSED_BITS = b"[%b]" % re.escape(bytes(range(0, 256, 8)))
_SIZE_AND_MODE = rb"[^\0]{2}..[\5-\xff](?:\0.|\xff\xff)"
_REPLAYS = {
    Kind.RMV: re.compile(rb"\*rmv\0"),
    Kind.MVF: re.compile(mvf.SIGNATURE),
    Kind.AVF: re.compile(rb".{5}[\3-\6].{1,20100}?[\x11\x7f].\[[0-3]\|", re.DOTALL),
    Kind.EVF: re.compile(
        rb"(?:[\0-\2]|[\3-\7]%b)%b%b.{40}" % (_UNUSED_BITS, _UNUSED_BITS, _SIZE_AND_MODE), re.DOTALL
    ),
}


def kind_of(data: bytes) -> Kind:
    """Raises FormatError if the data is of no known kind, or too large for its kind."""
    if isinstance(data, bytearray | memoryview):
        data = bytes(data)
    if isinstance(data, bytes) and not (
        _has_the_length_of_mbf(data) and _has_the_header_of_mbf(data)
    ):
        if what := foreign_kind_of(data):
            raise FormatError(say("error.file.foreign", what=what))
        head = decode(data[:_HEAD_BYTES])
        if kind := _kind_of_replay(data, head):
            if len(data) > MAX_REPLAY_BYTES:
                raise FormatError(say("error.replay.too-large", limit=MAX_REPLAY_BYTES))
            return kind
        if _JSON.search(head):
            return Kind.BACKUP if _BACKUP.search(head) else Kind.JSON
    text = decode(data := checked_bytes(data))
    if _has_the_length_of_mbf(data) and (_has_the_header_of_mbf(data) or _CONTROL.search(text)):
        return Kind.MBF
    if _CONTROL.search(text):
        if not _is_a_damaged_mbf(data):
            raise FormatError(say("error.file.foreign", what="binary"))
        return Kind.MBF
    if fragments.is_in(text):
        return Kind.LINK
    return Kind.ZINI_LINK if zini.is_in(text) else _kind_of_lines(lines_of(data))


def _kind_of_replay(data: bytes, head: str) -> Kind | None:
    if mvf.is_early(data):
        return Kind.MVF
    if rawvf.is_in(head):
        return Kind.RAWVF
    return next((kind for kind, beginning in _REPLAYS.items() if beginning.match(data)), None)


def foreign_kind_of(data: bytes) -> str | None:
    """What to call a file of a well-known kind that holds nothing for this game."""
    return next((what for what, starts in _FOREIGN.items() if data.startswith(starts)), None)


def _kind_of_lines(lines: Sequence[Line]) -> Kind:
    if metasweeper.is_in(lines):
        return Kind.METASWEEPER
    if number_grid.is_in(lines):
        return Kind.NUMBER_GRID
    texts = [line.text for line in lines]
    rows = list(filter(text_grid.is_row, texts))
    # Dots alone may be an ellipsis, and stars alone a rule under a title.
    is_a_grid = {"*", "."} <= set("".join(rows))
    # A header may also be the title of a grid, so the line below it decides.
    below_headers = [
        below for line, below in zip(lines, [*texts[1:], ""], strict=False) if mine.size_in(line)
    ]
    if below_headers and (not is_a_grid or mine.has_only_cells(below_headers[0])):
        return Kind.POSITION
    if game_id.is_in(lines):
        if not is_a_grid or len(rows) == 1:
            return Kind.GAME_ID
        if _has_a_whole_game_id(lines):
            raise FormatError(say("error.file.several"))
    if is_a_grid or (rows and len(rows) + bool(text_grid.start_in(lines)) == len(texts)):
        return Kind.GRID
    if mine.has_rows_alone(lines):
        return Kind.POSITION
    if _has_the_length_of_mbf(packed := mbf.bytes_in(lines)) or _is_a_damaged_mbf(packed):
        return Kind.MBF_HEX
    if len(rows) > 1 or (rows and "*" in "".join(texts)):
        return Kind.GRID
    raise FormatError(say("error.file.unknown"))


def _has_a_whole_game_id(lines: Sequence[Line]) -> bool:
    try:
        game_id.read_among(lines)
    except FormatError:
        return False
    return True


def _has_the_length_of_mbf(data: bytes) -> bool:
    """MBF has no signature, but text would need thousands of mines to match its length."""
    return len(data) == mbf.expected_length(data)


def _is_a_damaged_mbf(data: bytes) -> bool:
    """Whether its mines lie on its board, so that only its length can be wrong."""
    mines = list(zip(data[4::2], data[5::2], strict=False))[: int.from_bytes(data[2:4])]
    is_on_board = all(x < data[0] and y < data[1] for x, y in mines)
    return _has_the_header_of_mbf(data) and is_on_board and len(set(mines)) == len(mines)


def _has_the_header_of_mbf(data: bytes) -> bool:
    if len(data) < 2 or not 0 < min(data[:2]) <= max(data[:2]) <= MAX_SIDE:
        return False
    return int.from_bytes(data[2:4], "big") <= data[0] * data[1]
