"""A layout drawn in `*` and `.`, with an optional `start x,y` line."""

import re
from collections.abc import Sequence

from ..errors import FormatError
from ..messages import say
from . import mine
from .text import Line, Start, check_one_block, rows_of

_MENTIONS_START = re.compile(
    r"\bstart(?:s|ing)?(?![a-z])(?=\W{0,3}\d|.{0,30}\d[^\d.]{1,10}\d)", re.IGNORECASE
)
_CELL = re.compile(
    r"(?: ?(?:at|from|on|cell|x,y|[:=(\[]))* ?(?:x ?[:=]? ?)?(\d{1,4})"
    r"(?: ?[,;] ?| )(?:y ?[:=]? ?)?(\d{1,4})(?! ?[,;.]? ?\d)",
    re.IGNORECASE,
)


def is_row(line: str) -> bool:
    """Mostly cells, and no word. It is lenient, so that a typo is reported and not skipped."""
    cells = line.count("*") + line.count(".")
    return 2 * cells >= len(line) and len(set(filter(str.isalpha, line))) < 3


def read(lines: Sequence[Line]) -> tuple[list[str], Start]:
    start = start_in(lines)
    lines = [line for line in lines if not _MENTIONS_START.search(line.unspaced)]
    rows = [index for index, line in enumerate(lines) if is_row(line.text)]
    if not rows:
        raise FormatError(say("error.file.unknown"))
    width = len(lines[rows[0]].text)
    # A line at the edge that is as wide as a row and has a cell in it is a spoilt row too.
    rows += [
        index
        for index, (_, text, _) in enumerate(lines)
        if len(text) == width and set(text) & set("*.")
    ]
    block = lines[min(rows) : max(rows) + 1]
    board = rows_of(block, width, "*.")
    check_one_block(block)
    _check_title(lines, board)
    return board, start


def start_in(lines: Sequence[Line]) -> Start:
    """The cell that a line names as the start. One that seems to, but is unclear, is an error."""
    starts = []
    for line in lines:
        words = line.unspaced
        if mention := _MENTIONS_START.search(words):
            cell = _CELL.match(words, mention.end())
            if not cell:
                raise FormatError(say("error.line.start", line=line.number))
            starts.append((int(cell[1]), int(cell[2])))
    if len(starts) > 1:
        raise FormatError(say("error.file.several"))
    return starts[0] if starts else None


def _check_title(lines: Sequence[Line], board: list[str]) -> None:
    """A title such as 9x9x10 gives away a grid that has lost a row."""
    width, height, mines = len(board[0]), len(board), "".join(board).count("*")
    for line in lines:
        if mine.size_in(line) not in (None, (width, height, mines), (height, width, mines)):
            size = {"width": width, "height": height, "mines": mines}
            raise FormatError(say("error.line.title", line=line.number, **size))


def write(rows: Sequence[str], start: Start) -> str:
    heading = [f"start {start[0]},{start[1]}"] if start else []
    return "\n".join([*heading, *rows, ""])
