"""Tell files apart by their content, since names and endings are not to be trusted."""

import re
from enum import Enum, auto

from . import game_id, mbf, mine, text_grid
from .limits import MAX_SIDE
from .text import decode, lines_of

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINK = re.compile(r"#(?:board|replay)=")


class Kind(Enum):
    MBF = auto()
    LINK = auto()
    JSON = auto()
    POSITION = auto()
    GRID = auto()
    GAME_ID = auto()
    MBF_HEX = auto()
    UNKNOWN = auto()


def kind_of(data: bytes) -> Kind:
    text = decode(data)
    if _has_the_length_of_mbf(data) or _CONTROL.search(text):
        return Kind.MBF
    if _LINK.search(text):
        return Kind.LINK
    if text.lstrip().startswith("{"):
        return Kind.JSON
    lines = lines_of(data)
    signs = {
        Kind.POSITION: mine.is_header,
        Kind.GRID: text_grid.is_row,
        Kind.GAME_ID: game_id.is_in,
        Kind.MBF_HEX: mbf.is_hex,
    }
    found = (kind for kind, sign in signs.items() if any(sign(line) for _, line in lines))
    return next(found, Kind.UNKNOWN)


def _has_the_length_of_mbf(data: bytes) -> bool:
    """MBF has no signature, but text would need thousands of mines to match its length."""
    if len(data) < 2 or not 0 < min(data[:2]) <= max(data[:2]) <= MAX_SIDE:
        return False
    mines = int.from_bytes(data[2:4], "big")
    return len(data) == mbf.expected_length(data) and mines <= data[0] * data[1]
