"""`.mine`: a position, as a `WIDTHxHEIGHTxMINES` header and a line for each row."""

import re
from collections.abc import Sequence

from ..errors import FormatError
from ..messages import say
from .limits import check_size
from .text import checked_bytes, lines_of, rows_of

_HEADER = re.compile(r"(\d{1,6})[x×](\d{1,6})[x×](\d{1,6})", re.IGNORECASE)
_SYMBOLS = "012345678HF?M"
_AS_COVERED = str.maketrans("H?M", "###")


def is_header(line: str) -> bool:
    return bool(_HEADER.fullmatch(line))


def read(data: bytes) -> tuple[list[str], int]:
    """The rows, as a `Position` takes them, and the total of mines."""
    lines = iter(lines_of(checked_bytes(data)))
    header = next(filter(None, (_HEADER.fullmatch(line) for _, line in lines)), None)
    if not header:
        raise FormatError(say("error.mine.no-header"))
    width, height, mines = map(int, header.groups())
    check_size(width, height)
    below_header = list(lines)[:height]
    if len(below_header) < height:
        raise FormatError(say("error.mine.rows", height=height, found=len(below_header)))
    return [row.translate(_AS_COVERED) for row in rows_of(below_header, width, _SYMBOLS)], mines


def write(rows: Sequence[str], mines: int) -> str:
    return "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows, ""]).replace("#", "H")
