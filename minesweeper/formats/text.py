"""Turn a file, as people really save or paste it, into numbered lines."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from ..errors import FormatError
from ..messages import say
from .limits import MAX_FILE_BYTES, MAX_NAME_CHARS, check_size

Start = tuple[int, int] | None  # the cell to reveal first, where a format names one

# Word processors and web pages slip in characters that do not show, and make one of three dots.
_AS_TYPED = str.maketrans(
    {"…": "...", **dict.fromkeys("\ufeff\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a", "")}
)


_MOST_LINES = 25_000  # 100 × 100 as hex, a byte to a line, is about 20,000

# Quotation marks and mail's quoting, around a line. U+FFFD stands for any sign of a code page.
_WRAPPING = " \t\xa0>\"'`“”‘’„«»\ufffd"
_REPR = re.compile(r"(?:Layout|Position)\.from_rows\(\s*\[([^][]*)\]([^\n]*)")


class Line(NamedTuple):
    number: int
    text: str  # without any white space
    words: str  # with it

    @property
    def unspaced(self) -> str:
        """The words, unless every single character has been spaced out."""
        return self.text if len(self.words) == 2 * len(self.text) - 1 else self.words


def checked_bytes(data: bytes) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise FormatError(f"Give the file's bytes, not {type(data).__name__}.")
    if len(data) > MAX_FILE_BYTES:
        raise FormatError(say("error.file.too-large", limit=MAX_FILE_BYTES))
    if not data:
        raise FormatError(say("error.file.empty"))
    return bytes(data)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16. Cells are ASCII, so a file in a code page loses only its other signs."""
    text = data.decode(json.detect_encoding(data), "replace")
    return text.translate(_AS_TYPED)


def lines_of(data: bytes) -> list[Line]:
    """The lines that are not blank."""
    texts = _REPR.sub(_as_lines, decode(data)).splitlines()
    if len(texts) > _MOST_LINES:
        raise FormatError(say("error.file.too-many-lines", limit=_MOST_LINES))
    lines = []
    for number, line in enumerate(texts, 1):
        words = line.strip().strip(_WRAPPING).split()
        if words:
            lines.append(Line(number, "".join(words), " ".join(words)))
    return lines


def _as_lines(printed: re.Match[str]) -> str:
    """A layout or a position as Python shows it, with its start or its mines on a last line."""
    return "\n".join(["", *printed[1].replace("\n", "").split(","), printed[2].strip(",) ")])


def as_address(text: str) -> str:
    """Undo what mail and chat programs do to a link: wrap, quote and escape it, and join dashes."""
    lines = (line.strip().lstrip("> ") for line in text.splitlines())
    joined = unquote("".join("".join(lines).split())).replace("\\", "")
    return joined.replace("—", "--").replace("–", "--")


def rows_of(lines: Sequence[Line], width: int, symbols: str) -> list[str]:
    """The lines as the rows of a board, or an error that names the first line that is not one."""
    check_size(width, len(lines))
    for number, line, _ in lines:
        if stray := line.strip(symbols + symbols.lower()):
            allowed = " ".join(symbols)
            raise FormatError(
                say("error.line.stray", line=number, stray=repr(stray[0]), allowed=allowed)
            )
        if len(line) != width:
            raise FormatError(say("error.line.length", line=number, cells=len(line), width=width))
    return [line.text.upper() for line in lines]


def check_one_block(lines: Sequence[Line]) -> None:
    """Refuse rows that are unevenly spaced, since a wider gap may separate two boards."""
    gaps = [(below.number - above.number, below) for above, below in pairwise(lines)]
    least = min((gap for gap, _ in gaps), default=0)
    for gap, below in gaps:
        if gap > least:
            raise FormatError(say("error.line.gap", line=below.number))


def plain_name(name: str) -> str:
    """The name on one line, without control characters or changes of text direction."""
    shown = (char if char.isprintable() else " " for char in name[: 2 * MAX_NAME_CHARS])
    return " ".join("".join(shown).split())[:MAX_NAME_CHARS]


def split_rows(cells: str, width: int) -> list[str]:
    return [cells[at : at + width] for at in range(0, len(cells), width)]
