"""Tell the layout formats apart by content, since names and endings are not to be trusted."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

from ..errors import FormatError
from ..messages import say
from . import game_id, mbf, mine, text_grid
from .limits import MAX_SIDE
from .text import Start, checked_bytes, decode, lines_of

ENDINGS = {"grid": "txt", "id": "txt", "mbf": "mbf"}

_HEX = re.compile(r"(?:(?:0x)?[0-9a-f],?)+", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def read(data: bytes) -> tuple[list[str], Start]:
    """The rows of a layout in any format, and its start cell if the format has one."""
    data = checked_bytes(data)
    if _is_binary(data):
        return mbf.read(data), None
    if mine.has_header(data):
        raise FormatError(say("error.file.position"))
    lines = lines_of(data)
    texts = [text for _, text in lines]
    if any(map(text_grid.is_row, texts)):
        return text_grid.read(lines)
    if found := _find_game_id(texts):
        return game_id.read(found)
    if digits := _find_hex(texts):
        if len(digits) % 2:
            raise FormatError(say("error.mbf.odd-hex"))
        return mbf.read(bytes.fromhex(digits)), None
    raise FormatError(say("error.file.unknown"))


def write(form: str, rows: Sequence[str], start: Start) -> bytes:
    """A layout as a file in one of the forms of `ENDINGS`."""
    if form == "mbf":
        return mbf.write(rows)
    if form == "id":
        return f"{game_id.write(rows, start)}\n".encode()
    return text_grid.write(rows, start).encode()


def _is_binary(data: bytes) -> bool:
    """MBF has no signature, but text would need thousands of mines to match its length."""
    if len(data) >= 2 and 0 < min(data[:2]) <= max(data[:2]) <= MAX_SIDE:
        mines = int.from_bytes(data[2:4], "big")
        if len(data) == mbf.expected_length(data) and mines <= data[0] * data[1]:
            return True
    return bool(_CONTROL.search(decode(data)))


def _find_game_id(texts: list[str]) -> str | None:
    """An ID may follow a title or the address of his game, and mail wraps a long one."""
    texts = [text.replace("%3A", ":").replace("%2C", ",") for text in texts]
    starts = [(i, at) for i, line in enumerate(texts) if (at := game_id.OPENING.search(line))]
    if len(starts) > 1:
        raise FormatError(say("error.id.several"))
    if not starts:
        return None
    index, opening = starts[0]
    return opening.string[opening.start() :] + "".join(takewhile(_is_hex, texts[index + 1 :]))


def _find_hex(texts: list[str]) -> str:
    """The longest run of hex lines, since a title such as a year is hex too."""
    runs = ["".join(run) for is_hex, run in groupby(texts, _is_hex) if is_hex]
    return max(runs, key=len, default="").lower().replace("0x", "").replace(",", "")


def _is_hex(line: str) -> bool:
    return bool(_HEX.fullmatch(line))
