"""A layout drawn in `*` and `.`, with an optional `start x,y` line."""

import re
from collections.abc import Sequence

from ..errors import FormatError
from ..messages import say
from .text import Line, Start, rows_of

_START = re.compile(r"start:?\(?(\d{1,4}),(\d{1,4})\)?", re.IGNORECASE)


def is_row(line: str) -> bool:
    """Mostly cells, and no word. So a row with a slip in it is reported, not dropped as a title."""
    cells = line.count("*") + line.count(".")
    return 2 * cells >= len(line) and len(set(filter(str.isalpha, line))) < 3


def read(lines: Sequence[Line]) -> tuple[list[str], Start]:
    starts = [start for _, line in lines if (start := _START.fullmatch(line))]
    if len(starts) > 1:
        raise FormatError(say("error.file.several"))
    lines = [(at, line) for at, line in lines if not _START.fullmatch(line)]
    rows = [index for index, (_, line) in enumerate(lines) if is_row(line)]
    width = len(lines[rows[0]][1])
    # A line at the edge that is as wide as a row and has a cell in it is a spoilt row too.
    rows += [i for i, (_, line) in enumerate(lines) if len(line) == width and set(line) & set("*.")]
    board = rows_of(lines[min(rows) : max(rows) + 1], width, "*.")
    return board, (int(starts[0][1]), int(starts[0][2])) if starts else None


def write(rows: Sequence[str], start: Start) -> str:
    heading = [f"start {start[0]},{start[1]}"] if start else []
    return "\n".join([*heading, *rows, ""])
