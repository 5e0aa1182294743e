"""`.mine`: a position, as a `WIDTHxHEIGHTxMINES` header and a line for each row.

Rows as Python prints them are read too, if a line beside them counts the mines.
"""

import re
from collections.abc import Sequence

from ..errors import FormatError
from ..messages import say
from . import documents, fragments, metasweeper
from .documents import Fields
from .limits import check_size
from .text import Line, check_one_block, checked_bytes, decode, lines_of, rows_of

_HEADER = re.compile(
    r"(\d{1,6}) ?[x×*\ufffd] ?(\d{1,6})(?: ?[x×*\ufffd/,;(-] ?| with | )(\d{1,6})(?: ?mines?)?\)?",
    re.IGNORECASE,
)
_COUNT = re.compile(
    r"(?<![\d.,-])(-?\d{1,5}) mines?\b|\bmines(?: \w+){0,2} ?[:=]? ?(-?\d{1,5})\b", re.IGNORECASE
)
_NOT_THE_TOTAL = re.compile(r"left|remain|to go|to find", re.IGNORECASE)
_SYMBOLS = "012345678HF?M#"
_AS_COVERED = str.maketrans("H?M", "###")


def size_in(line: Line) -> tuple[int, int, int] | None:
    """Width, height and mines, if the line is a header."""
    header = _HEADER.fullmatch(line.unspaced)
    return header and (int(header[1]), int(header[2]), int(header[3]))


def has_only_cells(line: str) -> bool:
    return bool(line) and not line.upper().strip(_SYMBOLS)


def has_rows_alone(lines: Sequence[Line]) -> bool:
    """Whether there are rows with no header. Those with `H` need a count, or "Hmm" would be one."""
    has_a_count = any(_COUNT.search(line.words) for line in lines)
    texts = (line.text.upper().replace("H", "#") if has_a_count else line.text for line in lines)
    return any(map(_is_printed_row, texts))


def _is_printed_row(line: str) -> bool:
    """Whether this is a row as Python prints it, and not a title such as "#1"."""
    return "#" in line and has_only_cells(line) and not re.fullmatch(r"#\d+", line)


def read(data: bytes) -> tuple[list[str], int]:
    """The rows, as a `Position` takes them, and the total of mines."""
    if fragments.is_in(text := decode(data := checked_bytes(data))):
        kind, content = fragments.read(text)
        if kind != "position":
            raise FormatError(say("error.file.not-a-position"))
        data = content.encode()
    elif text.lstrip().startswith("{"):
        return read_analysis(documents.parse(text, "record"))
    lines = lines_of(data)
    if metasweeper.is_in(lines):
        return metasweeper.read_position(lines)
    headers = [(at, size) for at, line in enumerate(lines) if (size := size_in(line))]
    if len(headers) > 1:
        raise FormatError(say("error.file.several"))
    if not headers:
        return _read_printed(lines)
    at, (width, height, mines) = headers[0]
    check_size(width, height)
    board, notes = lines[at + 1 :][:height], lines[at + 1 + height :]
    if len(board) < height:
        raise FormatError(say("error.mine.rows", height=height, found=len(board)))
    rows = rows_of(board, width, _SYMBOLS)
    for number, text, _ in notes:
        # A note may be a year or "Hmm", but it is neither as wide as a row nor mostly covered.
        covered = sum(map(text.upper().count, "H#"))
        if has_only_cells(text) and (len(text) == width or covered > 3):
            raise FormatError(say("error.mine.more-rows", height=height, line=number))
    return [row.translate(_AS_COVERED) for row in rows], mines


def read_analysis(fields: Fields) -> tuple[list[str], int]:
    """The position in what `minesweeper analyse --json` prints."""
    if not fields.has("odds"):
        raise FormatError(say("error.file.not-a-position"))
    return fields.get("rows", list), fields.number("mines")


def _read_printed(lines: Sequence[Line]) -> tuple[list[str], int]:
    if not has_rows_alone(lines):
        raise FormatError(say("error.mine.no-header"))
    at = [index for index, line in enumerate(lines) if has_only_cells(line.text)]
    block = lines[at[0] : at[-1] + 1]
    rows = rows_of(block, len(block[0].text), _SYMBOLS)
    check_one_block(block)
    counts = [count for line in lines for count in _COUNT.finditer(line.words)]
    if len(counts) != 1:
        raise FormatError(say("error.mine.no-count", width=len(rows[0]), height=len(rows)))
    flags = "".join(rows).count("F") if _NOT_THE_TOTAL.search(counts[0].string) else 0
    return [row.translate(_AS_COVERED) for row in rows], int(counts[0][1] or counts[0][2]) + flags


def write(rows: Sequence[str], mines: int) -> str:
    return "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows, ""]).replace("#", "H")
