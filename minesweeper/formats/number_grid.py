"""A layout drawn as `*` for a mine, and for each other cell its number or else always 0."""

from collections.abc import Sequence
from itertools import groupby

from ..errors import FormatError
from ..messages import say
from .text import Line, check_one_block, rows_of

_SYMBOLS = "012345678*."
_AS_DOTS = str.maketrans("012345678", "." * 9)


def is_in(lines: Sequence[Line]) -> bool:
    """Dots may stand for blanks, but one digit among them is more likely a slip."""
    block = _longest_block(lines)
    cells = "".join(line.text for line in block)
    digits = sum(map(str.isdigit, cells))
    has_enough = len(block) > 1 and digits >= (2 if "." in cells else 1)
    return has_enough and "*" in cells and _has_digits_by_mines(block)


def read(lines: Sequence[Line]) -> list[str]:
    block = _longest_block(lines)
    width = len(next(line for line in block if "*" in line.text).text)
    # A line of digits at the edge may be a title, such as a year, unless it is as wide as a row.
    kept = [at for at, it in enumerate(block) if "*" in it.text or abs(len(it.text) - width) < 2]
    block = block[kept[0] : kept[-1] + 1]
    # A row may lie beyond one that is spoilt, which is then reported and not skipped.
    for line in lines:
        if line not in block and len(line.text) == width and "*" in line.text:
            block = [it for it in lines if min(line, block[0]) <= it <= max(line, block[-1])]
    check_one_block(block)
    return checked(block, width)


def checked(block: Sequence[Line], width: int) -> list[str]:
    """The rows in `*` and `.`. A number that does not count its mines is an error."""
    rows = rows_of(block, width, _SYMBOLS)
    if set("".join(rows)) & set("12345678"):
        for y, row in enumerate(rows):
            for x, cell in enumerate(row.replace(".", "0")):
                around = "".join(
                    near[max(x - 1, 0) : x + 2] for near in rows[max(y - 1, 0) : y + 2]
                )
                if cell != "*" and int(cell) != around.count("*"):
                    raise FormatError(say("error.line.number", line=block[y].number, cell=x + 1))
    return [row.translate(_AS_DOTS) for row in rows]


def _longest_block(lines: Sequence[Line]) -> list[Line]:
    runs = groupby(lines, lambda line: not line.text.strip(_SYMBOLS))
    return max((list(run) for has_cells, run in runs if has_cells), key=len, default=[])


def _has_digits_by_mines(block: Sequence[Line]) -> bool:
    """Whether digits stand beside mines, and not only in a title."""
    starred = [line.text for line in block if "*" in line.text]
    return any(map(str.isdigit, "".join(starred)))
