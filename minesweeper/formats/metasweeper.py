"""Metasweeper's board: `key: value` lines, and then the mines, the player's view, or both."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..errors import FormatError
from ..messages import say
from . import number_grid
from .limits import check_size
from .text import Line, rows_of

_FIELD = re.compile(r"(rows|columns|mines):([0-9]{1,5})", re.IGNORECASE)
_SECTIONS = ("[real]", "[view]")
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#", "\ufe0f\u20e3")
# What a loss shows is left out, so that it is the position before the fatal move.
_AS_POSITION = str.maketrans("U?X@#", "####F")


def is_in(lines: Sequence[Line]) -> bool:
    return any(line.text.upper().startswith("#MINESWEEPER-BOARD") for line in lines)


def read_layout(lines: Sequence[Line]) -> list[str]:
    block, width, mines = _section(lines, "[real]")
    if not block:
        raise FormatError(say("error.file.position"))
    rows = number_grid.checked(block, width)
    if "".join(rows).count("*") != mines:
        raise FormatError(say("error.board.mines", mines=mines))
    return rows


def read_position(lines: Sequence[Line]) -> tuple[list[str], int]:
    block, width, mines = _section(lines, "[view]")
    if not block:
        raise FormatError(say("error.file.not-a-position"))
    return [row.translate(_AS_POSITION) for row in rows_of(block, width, "012345678UF?X@#")], mines


def is_to_be_studied(lines: Sequence[Line]) -> bool:
    """Whether it has no mines, or shows a game that has begun and is not won."""
    if not _section(lines, "[real]")[0]:
        return True
    if not _section(lines, "[view]")[0]:
        return False
    rows, mines = read_position(lines)
    cells = "".join(rows)
    return mines < cells.count("#") + cells.count("F") < len(cells)


def _section(lines: Sequence[Line], name: str) -> tuple[list[Line], int, int]:
    """Its lines, if it is there, and the board's width and mines."""
    fields = {it[1].lower(): int(it[2]) for line in lines if (it := _FIELD.fullmatch(line.text))}
    texts = [line.text.lower() for line in lines]
    if len(fields) < 3 or not set(_SECTIONS) & set(texts):
        raise FormatError(say("error.board.incomplete"))
    if texts.count(name) > 1:
        raise FormatError(say("error.file.several"))
    height, width = fields["rows"], fields["columns"]
    check_size(width, height)
    after = lines[texts.index(name) + 1 :] if name in texts else []
    block = [
        line._replace(text=line.text.translate(_FROM_EMOJI))
        for line in takewhile(lambda it: it.text.lower() not in _SECTIONS, after)
    ]
    if name in texts and len(block) < height:
        raise FormatError(say("error.mine.rows", height=height, found=len(block)))
    for number, text, _ in block[height:]:
        if len(text) == width and not text.upper().strip("012345678*UF?X@#"):
            raise FormatError(say("error.mine.more-rows", height=height, line=number))
    return block[:height], width, fields["mines"]
