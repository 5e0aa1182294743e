"""The formats that hold a layout."""

from collections.abc import Callable, Sequence

from ..errors import FormatError
from ..messages import say
from . import fragments, game_id, mbf, metasweeper, number_grid, text_grid, zini
from .kinds import Kind, kind_of
from .text import Start, decode, lines_of

ENDINGS = {"grid": "txt", "id": "txt", "mbf": "mbf"}

LAYOUT_READERS: dict[Kind, Callable[[bytes], tuple[list[str], Start]]] = {
    Kind.MBF: lambda data: (mbf.read(data), None),
    Kind.MBF_HEX: lambda data: (mbf.read_hex(lines_of(data)), None),
    Kind.GRID: lambda data: text_grid.read(lines_of(data)),
    Kind.NUMBER_GRID: lambda data: (number_grid.read(lines_of(data)), None),
    Kind.METASWEEPER: lambda data: (metasweeper.read_layout(lines_of(data)), None),
    Kind.ZINI_LINK: lambda data: (zini.read(decode(data)), None),
    Kind.GAME_ID: lambda data: game_id.read_among(lines_of(data)),
}


def read(data: bytes) -> tuple[list[str], Start]:
    """The rows of a layout in any format, and its start cell if the format has one."""
    kind = kind_of(data)
    linked, content = fragments.read(decode(bytes(data))) if kind is Kind.LINK else ("", "")
    if linked == "board":
        return game_id.read(content)
    if kind not in LAYOUT_READERS:
        is_position = kind is Kind.POSITION or linked == "position"
        raise FormatError(say("error.file.position" if is_position else "error.file.not-a-layout"))
    rows, start = LAYOUT_READERS[kind](data := bytes(data))
    return rows, start if start or kind is Kind.MBF else text_grid.start_in(lines_of(data))


def write(form: str, rows: Sequence[str], start: Start) -> bytes:
    """A layout as a file in one of the forms of `ENDINGS`."""
    if not (isinstance(form, str) and form in ENDINGS):
        raise FormatError(f"The format must be one of {', '.join(ENDINGS)}, not {form!r}.")
    if form == "mbf":
        return mbf.write(rows)
    if form == "id":
        return f"{game_id.write(rows, start)}\n".encode()
    return text_grid.write(rows, start).encode()
