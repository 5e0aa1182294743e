"""Turn a file, as people really save or paste it, into numbered lines."""

import codecs
from collections.abc import Sequence

from ..errors import FormatError
from ..messages import say
from .limits import MAX_FILE_BYTES, check_size

Line = tuple[int, str]
Start = tuple[int, int] | None  # the cell to reveal first, where a format names one

# Word processors and web pages slip in characters that do not show, and make one of three dots.
_AS_TYPED = str.maketrans({"…": "...", **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")})


def checked_bytes(data: bytes) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise FormatError(f"Give the file's bytes, not {type(data).__name__}.")
    if len(data) > MAX_FILE_BYTES:
        raise FormatError(say("error.file.too-large", limit=MAX_FILE_BYTES))
    if not data:
        raise FormatError(say("error.file.empty"))
    return bytes(data)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif data.count(0) * 3 > len(data):
        little_end_first = data[1::2].count(0) > data[::2].count(0)
        text = data.decode("utf-16-le" if little_end_first else "utf-16-be", "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.translate(_AS_TYPED)


def lines_of(data: bytes) -> list[Line]:
    """The lines that are not blank, each with its number and without any white space."""
    squeezed = ("".join(line.split()) for line in decode(data).splitlines())
    return [(number, line) for number, line in enumerate(squeezed, 1) if line]


def rows_of(lines: Sequence[Line], width: int, symbols: str) -> list[str]:
    """The lines as the rows of a board, or an error that names the first line that is not one."""
    check_size(width, len(lines))
    for number, line in lines:
        if stray := line.strip(symbols + symbols.lower()):
            allowed = " ".join(symbols)
            raise FormatError(
                say("error.line.stray", line=number, stray=repr(stray[0]), allowed=allowed)
            )
        if len(line) != width:
            raise FormatError(say("error.line.length", line=number, cells=len(line), width=width))
    return [line.upper() for _, line in lines]


def split_rows(cells: str, width: int) -> list[str]:
    return [cells[at : at + width] for at in range(0, len(cells), width)]
