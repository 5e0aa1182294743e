"""MBF: width, height, a big-endian count of mines, then the column and row of each."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..errors import FormatError
from ..messages import say
from .limits import check_size
from .text import Line, split_rows

_HEADER = 4
_HEX = re.compile(r"(?:(?:0x)?[0-9a-f],?)+", re.IGNORECASE)


def expected_length(data: bytes) -> int:
    return _HEADER + 2 * int.from_bytes(data[2:_HEADER], "big")


def read(data: bytes) -> list[str]:
    if len(data) < _HEADER:
        raise FormatError(say("error.mbf.cut-short", bytes=_HEADER))
    if len(data) != expected_length(data):
        raise FormatError(say("error.mbf.length", needed=expected_length(data), found=len(data)))
    width, height = data[:2]
    check_size(width, height)
    cells = ["."] * (width * height)
    for x, y in zip(data[_HEADER::2], data[_HEADER + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise FormatError(say("error.mbf.off-board", x=x, y=y, width=width, height=height))
        if cells[y * width + x] == "*":
            raise FormatError(say("error.mbf.twice", x=x, y=y))
        cells[y * width + x] = "*"
    return split_rows("".join(cells), width)


def bytes_in(lines: Sequence[Line]) -> bytes:
    digits = _hex_digits(lines)
    return bytes.fromhex(digits[: len(digits) & ~1])


def read_hex(lines: Sequence[Line]) -> list[str]:
    if len(_hex_digits(lines)) % 2:
        raise FormatError(say("error.mbf.odd-hex"))
    return read(bytes_in(lines))


def _hex_digits(lines: Sequence[Line]) -> str:
    """Of the longest run of hex lines, since a title such as a year is hex too."""
    runs = groupby((line.text for line in lines), lambda text: bool(_HEX.fullmatch(text)))
    longest = max(("".join(run) for in_hex, run in runs if in_hex), key=len, default="")
    return longest.lower().replace("0x", "").replace(",", "")


def write(rows: Sequence[str]) -> bytes:
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    header = bytes([len(rows[0]), len(rows)]) + len(mines).to_bytes(2, "big")
    return header + b"".join(map(bytes, mines))
